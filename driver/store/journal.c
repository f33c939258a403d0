#include "store/journal.h"

#include "private.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* It starts with a control byte, which no player can type into a record. */
#define MAGIC "\x01TJL"

enum { MAGIC_SIZE = 4, CHECKED_HEADER_SIZE = 36, HEADER_SIZE = 40 };

static uint32_t checksum(uint64_t start, const char *bytes, size_t length)
{
    return (uint32_t)crc32_z((uint32_t)start, (const Bytef *)(bytes ? bytes : ""), length);
}

void group_write(struct buffer *out, uint64_t offset, const struct group *group)
{
    size_t start = out->length;
    buffer_add(out, MAGIC, MAGIC_SIZE);
    wire_put_fixed(out, FORMAT_VERSION, 4);
    wire_put_fixed(out, group->records.length, 8);
    wire_put_fixed(out, group->after, 8);
    wire_put_fixed(out, group->last, 8);
    wire_put_fixed(out, checksum(0, group->records.data, group->records.length), 4);
    /* Starting from the offset, the sum holds only for a header that is in its own place. */
    wire_put_fixed(out, checksum(offset, out->data + start, CHECKED_HEADER_SIZE), 4);
    buffer_add(out, group->records.data, group->records.length);
}

static bool header_at(struct bytes file, size_t offset)
{
    const char *header = file.data + offset;
    if (file.length - offset < HEADER_SIZE || memcmp(header, MAGIC, MAGIC_SIZE) != 0)
        return false;
    struct reader sum = wire_reader(header + CHECKED_HEADER_SIZE, 4);
    return wire_get_fixed(&sum, 4) == checksum(offset, header, CHECKED_HEADER_SIZE);
}

/* One group is in flight at a time, so a later header proves that the bad one had been synced. */
static enum group_state judge_bad_group(struct bytes file, size_t offset)
{
    while (++offset < file.length)
        if (header_at(file, offset))
            return GROUP_DAMAGED;
    return GROUP_TORN;
}

enum group_state group_read(struct bytes file, size_t *offset, struct group *group)
{
    if (*offset == file.length)
        return GROUP_END;
    if (!header_at(file, *offset))
        return judge_bad_group(file, *offset);
    struct reader in = wire_reader(file.data + *offset, file.length - *offset);
    wire_get_raw(&in, MAGIC_SIZE);
    uint64_t version = wire_get_fixed(&in, 4);
    if (!version || version > FORMAT_VERSION)
        return GROUP_TOO_NEW;
    uint64_t length = wire_get_fixed(&in, 8);
    group->after = wire_get_fixed(&in, 8);
    group->last = wire_get_fixed(&in, 8);
    uint64_t sum = wire_get_fixed(&in, 4);
    wire_get_raw(&in, 4);
    group->records = wire_get_raw(&in, length);
    if (in.failed || sum != checksum(0, group->records.data, group->records.length))
        return judge_bad_group(file, *offset);
    *offset = file.length - in.left;
    return GROUP_GOOD;
}

struct segment_name segment_name(uint64_t number)
{
    struct segment_name name;
    snprintf(name.text, sizeof name.text, JOURNAL_FOLDER "/%012" PRIu64, number);
    return name;
}

uint64_t segment_number(const char *name)
{
    const char *slash = strrchr(name, '/');
    uint64_t number = slash ? strtoull(slash + 1, NULL, 10) : 0;
    return strcmp(name, segment_name(number).text) == 0 ? number : 0;
}

bool journal_append(struct journal *journal, struct bytes records, uint64_t last,
                    struct error *error)
{
    struct disk *disk = journal->disk;
    struct buffer out = {0};
    group_write(&out, journal->length, &(struct group){journal->sequence, last, records});
    int problem = disk->append(disk, journal->file, (struct bytes){out.data, out.length});
    problem = problem ? problem : disk->sync(disk, journal->file);
    journal->length += out.length;
    journal->sequence = last;
    buffer_free(&out);
    return !problem || disk_check(problem, "write", segment_name(journal->segment).text, error);
}

bool journal_start_segment(struct journal *journal, struct error *error)
{
    struct disk *disk = journal->disk;
    journal_close(journal);
    journal->length = 0;
    struct segment_name name = segment_name(++journal->segment);
    int problem = disk->make_folder(disk, JOURNAL_FOLDER);
    problem =
        problem && problem != EEXIST ? problem : disk->open(disk, name.text, 0, &journal->file);
    journal->open = !problem;
    /* An empty first group carries the numbering on when the older segments are gone. */
    return disk_check(problem, "create", name.text, error) &&
           journal_append(journal, (struct bytes){"", 0}, journal->sequence, error) &&
           disk_check(disk->sync_folder(disk, JOURNAL_FOLDER), "sync", JOURNAL_FOLDER, error) &&
           disk_check(disk->sync_folder(disk, "."), "sync", "the save folder", error);
}

void journal_close(struct journal *journal)
{
    if (journal->open)
        journal->disk->close(journal->disk, journal->file);
    journal->open = false;
}
