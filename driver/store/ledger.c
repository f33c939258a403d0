#include "store/ledger.h"

#include "base/alloc.h"
#include "base/clock.h"
#include "base/log.h"
#include "store/entry.h"
#include "store/private.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HEADING "# time\trecord\twho\twhat\tamount\treason\n"
#define REMEDY "; restore it, or move the " LEDGER_FOLDER " folder away to begin a new ledger"

struct ledger {
    struct disk *disk;
    struct ledger_mark now, marked;
    uint64_t file_bytes;
    uint64_t skip_until;   /* in recovery: the notes up to here are not wanted */
    struct buffer pending; /* records of notes that are not written yet */
    struct stamp stamp;    /* of the last entry */
    int64_t time;
    int descriptor;
    bool is_open, has_mark;
};

struct ledger *ledger_new(struct disk *disk)
{
    struct ledger *ledger = alloc(sizeof *ledger);
    *ledger = (struct ledger){.disk = disk, .stamp = clock_stamp(0), .file_bytes = UINT64_MAX};
    return ledger;
}

static void close_file(struct ledger *ledger)
{
    if (ledger->is_open)
        ledger->disk->close(ledger->disk, ledger->descriptor);
    ledger->is_open = false;
}

void ledger_free(struct ledger *ledger)
{
    close_file(ledger);
    buffer_free(&ledger->pending);
    free(ledger);
}

struct ledger_name ledger_name(uint64_t file)
{
    struct ledger_name name;
    snprintf(name.text, sizeof name.text, LEDGER_FOLDER "/%06" PRIu64 ".tsv", file);
    return name;
}

uint64_t ledger_newest_file(const struct ledger *ledger)
{
    return ledger->now.file;
}

uint64_t ledger_oldest_file(const struct ledger *ledger)
{
    struct buffer nothing = {0};
    uint64_t file = ledger->now.file;
    while (file > 1 &&
           ledger->disk->read(ledger->disk, ledger_name(file - 1).text, 0, 0, &nothing) != ENOENT)
        file--;
    return file;
}

static bool read_mark(struct disk *disk, struct ledger_mark *mark, bool *exists,
                      struct error *error)
{
    struct buffer bytes = {0};
    int problem = disk->read(disk, LEDGER_MARK, 0, SIZE_MAX, &bytes);
    struct group group = {0};
    bool is_good = !problem && group_read((struct bytes){buffer_text(&bytes), bytes.length},
                                          &(size_t){0}, &group) == GROUP_GOOD;
    struct reader in = wire_reader(group.records.data, is_good ? group.records.length : 0);
    mark->file = wire_get_number(&in);
    mark->opening = wire_get_number(&in);
    mark->length = wire_get_number(&in);
    mark->sequence = is_good ? group.last : 0;
    buffer_free(&bytes);
    *exists = problem != ENOENT;
    return !*exists || (disk_check(problem, "read", LEDGER_MARK, error) &&
                        (!in.failed || error_set(error, LEDGER_MARK " is damaged" REMEDY)));
}

bool ledger_read_mark(struct disk *disk, struct ledger_mark *mark, struct error *error)
{
    return read_mark(disk, mark, &(bool){false}, error);
}

static bool sync_folder(struct ledger *ledger, const char *folder, struct error *error)
{
    return disk_check(ledger->disk->sync_folder(ledger->disk, folder), "sync", folder, error);
}

static bool write_mark(struct ledger *ledger, struct ledger_mark mark, struct error *error)
{
    struct buffer numbers = {0}, file = {0};
    wire_put_number(&numbers, mark.file);
    wire_put_number(&numbers, mark.opening);
    wire_put_number(&numbers, mark.length);
    group_write(&file, 0, &(struct group){0, mark.sequence, {numbers.data, numbers.length}});
    bool fine =
        disk_replace(ledger->disk, LEDGER_MARK, (struct bytes){file.data, file.length}, error) &&
        sync_folder(ledger, LEDGER_FOLDER, error) &&
        (ledger->has_mark || sync_folder(ledger, ".", error));
    buffer_free(&numbers);
    buffer_free(&file);
    ledger->marked = mark;
    ledger->has_mark = true;
    return fine;
}

/* A file beyond the mark's was begun just before a crash, and will be begun again. */
static bool check_later_files(struct ledger *ledger, bool mend, struct error *error)
{
    struct names files = {0};
    int problem = ledger->disk->list(ledger->disk, LEDGER_FOLDER, &files);
    bool fine = problem == ENOENT || disk_check(problem, "list", LEDGER_FOLDER, error);
    for (size_t i = 0; fine && i < files.count; i++) {
        uint64_t number = strtoull(files.items[i] + strlen(LEDGER_FOLDER "/"), NULL, 10);
        if (number <= ledger->now.file || strcmp(files.items[i], ledger_name(number).text) != 0)
            continue;
        fine = ledger->has_mark ? !mend || disk_discard(ledger->disk, files.items[i], error)
                                : error_set(error, LEDGER_MARK " is missing" REMEDY);
    }
    names_free(&files);
    return fine;
}

bool ledger_recover(struct ledger *ledger, bool mend, struct error *error)
{
    if (!read_mark(ledger->disk, &ledger->marked, &ledger->has_mark, error))
        return false;
    ledger->now = ledger->marked;
    /* A new ledger opens with the balances that recovery leaves, so it wants no earlier note. */
    ledger->skip_until = ledger->has_mark ? ledger->marked.sequence : UINT64_MAX;
    struct ledger_name name = ledger_name(ledger->now.file);
    struct buffer last = {0};
    int problem = ledger->now.file ? ledger->disk->read(ledger->disk, name.text,
                                                        ledger->now.length - 1, 1, &last)
                                   : 0;
    bool is_whole = !ledger->now.file || strcmp(buffer_text(&last), "\n") == 0;
    buffer_free(&last);
    if (problem != ENOENT && !disk_check(problem, "read", name.text, error))
        return false;
    if (!is_whole)
        return error_set(error, "%s is missing, cut short or edited" REMEDY, name.text);
    return check_later_files(ledger, mend, error);
}

void ledger_recovered(struct ledger *ledger, uint64_t sequence)
{
    ledger->skip_until = 0;
    ledger->now.sequence = sequence;
}

void ledger_limit(struct ledger *ledger, uint64_t file_bytes)
{
    ledger->file_bytes = file_bytes;
}

void ledger_take(struct ledger *ledger, const struct change *note)
{
    if (note->sequence <= ledger->skip_until)
        return;
    record_write(&ledger->pending, note->sequence, note->whole);
    ledger->now.sequence = note->sequence;
}

/* Gives the time of the entry. */
static int64_t write_note(struct buffer *out, const struct change *change, int64_t last_time,
                          struct stamp *stamp)
{
    struct note note = note_read(change);
    if (note.time != last_time)
        *stamp = clock_stamp(note.time);
    struct numeral record = numeral_of((int64_t)change->sequence);
    entry_write(out, &(struct entry){stamp->text, record.text + record.start, note.who, note.what,
                                     note.reason, note.amount});
    return note.time;
}

static struct change_reader pending_notes(const struct ledger *ledger)
{
    return (struct change_reader){.records =
                                      wire_reader(ledger->pending.data, ledger->pending.length)};
}

int ledger_read(const struct ledger *ledger, uint64_t file, struct buffer *text)
{
    bool is_newest = file == ledger->now.file;
    int problem = file ? ledger->disk->read(ledger->disk, ledger_name(file).text, 0,
                                            is_newest ? ledger->now.length : SIZE_MAX, text)
                       : 0;
    struct change_reader reader = pending_notes(ledger);
    struct stamp stamp = ledger->stamp;
    int64_t time = ledger->time;
    for (struct change change; is_newest && change_next(&reader, &change);)
        time = write_note(text, &change, time, &stamp);
    return problem;
}

/* Opening it cuts off whatever lies beyond the mark. */
static bool append(struct ledger *ledger, struct buffer *lines, bool sync, struct error *error)
{
    struct disk *disk = ledger->disk;
    struct ledger_name name = ledger_name(ledger->now.file);
    if (!ledger->now.file)
        return true;
    int problem =
        ledger->is_open ? 0 : disk->open(disk, name.text, ledger->now.length, &ledger->descriptor);
    ledger->is_open = !problem;
    if (!problem && lines->length)
        problem =
            disk->append(disk, ledger->descriptor, (struct bytes){lines->data, lines->length});
    ledger->now.length += lines->length;
    buffer_cut(lines, 0);
    if (!problem && sync && ledger->now.length != ledger->marked.length)
        problem = disk->sync(disk, ledger->descriptor);
    return disk_check(problem, "write", name.text, error);
}

/* The balances are worked out from the old file, so they take no memory in between. */
static bool write_opening(struct ledger *ledger, struct buffer *out, const char *stamp,
                          struct error *error)
{
    struct ledger_name name = ledger_name(ledger->now.file);
    struct buffer old = {0};
    int problem =
        ledger->now.file ? ledger->disk->read(ledger->disk, name.text, 0, SIZE_MAX, &old) : 0;
    struct value balances = mapping_new();
    size_t bad_line = balances_read(balances, old.data);
    if (bad_line)
        log_error("%s:%zu is damaged, and is left out of the balances", name.text, bad_line);
    buffer_add_text(out, HEADING);
    balances_write(out, balances, stamp);
    value_release(balances);
    buffer_free(&old);
    return disk_check(problem, "read", name.text, error);
}

static bool begin_file(struct ledger *ledger, const struct change *first, struct error *error)
{
    struct buffer text = {0};
    close_file(ledger);
    bool fine = write_opening(ledger, &text, clock_stamp(note_read(first).time).text, error);
    struct ledger_mark mark = {ledger->now.file + 1, text.length, text.length, first->sequence - 1};
    fine = fine &&
           disk_replace(ledger->disk, ledger_name(mark.file).text,
                        (struct bytes){text.data, text.length}, error) &&
           sync_folder(ledger, LEDGER_FOLDER, error) && write_mark(ledger, mark, error);
    mark.sequence = ledger->now.sequence;
    ledger->now = mark;
    buffer_free(&text);
    return fine;
}

/* Entries must outweigh the balances too, or a large game would write little else. */
static bool is_full(const struct ledger *ledger, size_t unwritten)
{
    uint64_t entries = ledger->now.length - ledger->now.opening + unwritten;
    return !ledger->now.file || (entries >= ledger->file_bytes && entries >= ledger->now.opening);
}

static bool write_pending(struct ledger *ledger, bool sync, struct error *error)
{
    struct change_reader reader = pending_notes(ledger);
    struct buffer lines = {0};
    uint64_t record = 0;
    bool fine = true;
    for (struct change change; fine && change_next(&reader, &change); record = change.sequence) {
        if (change.sequence != record && is_full(ledger, lines.length))
            fine = append(ledger, &lines, true, error) && begin_file(ledger, &change, error);
        ledger->time = write_note(&lines, &change, ledger->time, &ledger->stamp);
    }
    fine = fine && append(ledger, &lines, sync, error);
    buffer_free(&lines);
    buffer_free(&ledger->pending);
    return fine;
}

bool ledger_write(struct ledger *ledger, struct error *error)
{
    return !ledger->pending.length || write_pending(ledger, false, error);
}

bool ledger_sync(struct ledger *ledger, struct error *error)
{
    if (!write_pending(ledger, true, error))
        return false;
    /* After a kill, the name of a mark that is up to date may be in the cache only. */
    if (ledger->has_mark && memcmp(&ledger->now, &ledger->marked, sizeof ledger->now) == 0)
        return sync_folder(ledger, LEDGER_FOLDER, error);
    return write_mark(ledger, ledger->now, error);
}
