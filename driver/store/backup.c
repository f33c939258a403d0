/* While the journal is pinned no segment is removed, and no file ever gets ahead of the journal. So
 * a journal that is copied last has every record that any file of the copy lacks. */
#include "store/backup.h"

#include "base/words.h"
#include "store/ledger.h"
#include "store/private.h"

#include <errno.h>
#include <string.h>

/* The server may be half way through writing the journal's last group. */
static size_t whole_groups(struct bytes segment)
{
    size_t offset = 0;
    enum group_state state;
    while ((state = group_read(segment, &offset, &(struct group){0})) == GROUP_GOOD)
        continue;
    return state == GROUP_TORN ? offset : segment.length;
}

/* One that has gone since it was listed was removed by a record, which the journal has. */
static bool copy_file(struct disk *from, struct disk *to, const char *name, bool is_growing,
                      struct error *error)
{
    struct buffer contents = {0};
    int problem = from->read(from, name, 0, SIZE_MAX, &contents);
    struct bytes bytes = {buffer_text(&contents), contents.length};
    bytes.length = is_growing ? whole_groups(bytes) : bytes.length;
    bool fine = problem == ENOENT ||
                (disk_check(problem, "read", name, error) &&
                 disk_check(disk_write(to, name, bytes, false), "write the copy of", name, error));
    buffer_free(&contents);
    return fine;
}

/* These say how far other files have got, so they are copied before them. */
static const char *const first_files[] = {HELD_FILE, LEDGER_MARK};

static bool copy_files(struct disk *from, struct disk *to, bool segments, struct error *error)
{
    struct names files = {0};
    bool fine = disk_check(from->list(from, segments ? JOURNAL_FOLDER : ".", &files), "list",
                           "the save folder", error);
    uint64_t newest = 0;
    for (size_t i = 0; i < files.count; i++)
        newest = segment_number(files.items[i]) ? segment_number(files.items[i]) : newest;
    for (size_t i = 0; fine && i < files.count; i++) {
        const char *name = files.items[i];
        uint64_t number = segment_number(name);
        if (segments == (number != 0) && !words_end_with(name, ".tmp") &&
            strcmp(name, first_files[0]) != 0 && strcmp(name, first_files[1]) != 0)
            fine = copy_file(from, to, name, segments && number == newest, error);
    }
    names_free(&files);
    return fine;
}

bool backup_copy(struct disk *from, struct disk *to, struct error *error)
{
    int pin, problem = from->lock(from, JOURNAL_FOLDER, LOCK_TO_READ, &pin);
    if (problem == ENOENT)
        return error_set(error, "it is not a save folder: it has no " JOURNAL_FOLDER);
    if (!disk_check(problem, "lock", JOURNAL_FOLDER, error))
        return false;
    bool fine = copy_file(from, to, first_files[0], false, error) &&
                copy_file(from, to, first_files[1], false, error) &&
                copy_files(from, to, false, error) && copy_files(from, to, true, error);
    from->close(from, pin);
    return fine;
}
