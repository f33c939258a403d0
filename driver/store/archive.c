#include "private.h"

#include "base/dict.h"
#include "base/log.h"
#include "base/words.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* The changes that one file lacks. */
struct backlog {
    struct buffer records;
    uint64_t last;
    uint64_t repeats_until; /* changes up to here are in `records` already */
    bool whole;             /* the first change replaces the file, which then need not be read */
    bool held;              /* the file is damaged, so the changes must be kept */
};

struct archive {
    struct disk *disk;
    struct ledger *ledger;
    struct dict backlogs;        /* by file */
    struct names new_files, due; /* what archive_file_new() and the checkpoint have yet to write */
    struct dict touched_folders; /* whose entries have changed since they were synced */
    uint64_t keep_from_segment;
};

struct archive *archive_new(struct disk *disk)
{
    struct archive *archive = alloc(sizeof *archive);
    archive->disk = disk;
    archive->ledger = ledger_new(disk);
    return archive;
}

static void backlog_free(void *item)
{
    buffer_free(&((struct backlog *)item)->records);
    free(item);
}

void archive_free(struct archive *archive)
{
    ledger_free(archive->ledger);
    dict_free(&archive->backlogs, backlog_free);
    dict_free(&archive->touched_folders, NULL);
    names_free(&archive->new_files);
    names_free(&archive->due);
    free(archive);
}

static void absorb_change(struct archive *archive, const struct change *change)
{
    struct backlog *backlog = dict_get(&archive->backlogs, change->file);
    if (!backlog) {
        backlog = alloc(sizeof *backlog);
        dict_set(&archive->backlogs, change->file, backlog);
    }
    if (change->sequence <= backlog->repeats_until)
        return;
    if (change->kind == CHANGE_PUT_FILE || change->kind == CHANGE_PUT_TEXT ||
        change->kind == CHANGE_REMOVE_FILE) {
        buffer_cut(&backlog->records, 0);
        backlog->whole = true;
        backlog->held = false;
        names_add_take(&archive->new_files, alloc_text(change->file));
    }
    record_write(&backlog->records, change->sequence, change->whole);
    backlog->last = change->sequence;
}

static bool stays_in_folder(const char *file)
{
    return file[0] && file[0] != '/' && !strstr(file, "..");
}

bool archive_absorb(struct archive *archive, struct bytes records)
{
    struct change_reader reader = {.records = wire_reader(records.data, records.length)};
    for (struct change change; change_next(&reader, &change);) {
        if (change.kind == CHANGE_NOTE)
            ledger_take(archive->ledger, &change);
        else if (stays_in_folder(change.file))
            absorb_change(archive, &change);
        else
            return false;
    }
    return !reader.records.failed;
}

bool archive_absorb_held(struct archive *archive, struct bytes records)
{
    bool fine = archive_absorb(archive, records);
    /* A crash may have come between writing these and removing the segments that they came from. */
    DICT_EACH (entry, &archive->backlogs) {
        struct backlog *backlog = entry->item;
        backlog->repeats_until = backlog->last;
    }
    return fine;
}

struct disk *archive_disk(const struct archive *archive)
{
    return archive->disk;
}

struct ledger *archive_ledger(const struct archive *archive)
{
    return archive->ledger;
}

static struct change_reader changes_of(const struct backlog *backlog)
{
    return (struct change_reader){.records =
                                      wire_reader(backlog->records.data, backlog->records.length)};
}

/* Its kind is 0 if there is none. */
static struct change first_change(const struct backlog *backlog)
{
    struct change change = {0};
    struct change_reader reader = changes_of(backlog);
    change_next(&reader, &change);
    return change;
}

static struct loaded read_file(struct disk *disk, const char *file)
{
    struct loaded loaded = {.status = LOAD_DAMAGED};
    struct buffer bytes = {0};
    int problem = disk->read(disk, file, 0, SIZE_MAX, &bytes);
    if (problem == ENOENT) {
        loaded.status = LOAD_MISSING;
    } else if (disk_check(problem, "read", file, &loaded.error)) {
        loaded.image = image_read_file((struct bytes){bytes.data, bytes.length}, &loaded.sequence,
                                       &loaded.error);
        if (loaded.image)
            loaded.status = LOAD_FOUND;
        else
            error_set(&loaded.error, "%s %s", file, loaded.error.text);
    }
    buffer_free(&bytes);
    return loaded;
}

struct loaded archive_load(struct archive *archive, const char *file)
{
    const struct backlog *backlog = dict_get(&archive->backlogs, file);
    struct loaded loaded = {.status = LOAD_MISSING};
    if (!backlog || !backlog->whole)
        loaded = read_file(archive->disk, file);
    if (!backlog || loaded.status == LOAD_DAMAGED)
        return loaded;

    uint64_t already = loaded.sequence;
    struct change_reader reader = changes_of(backlog);
    for (struct change change; change_next(&reader, &change);) {
        if (change.sequence <= already)
            continue;
        if (!change_apply(&change, &loaded.image)) {
            error_set(&loaded.error, "%s is %s: journal record %" PRIu64 " does not fit it", file,
                      loaded.image ? "damaged" : "missing", change.sequence);
            image_free(loaded.image);
            return (struct loaded){.status = LOAD_DAMAGED, .error = loaded.error};
        }
        loaded.sequence = change.sequence;
    }
    loaded.status = loaded.image ? LOAD_FOUND : LOAD_MISSING;
    return loaded;
}

bool archive_list(struct archive *archive, const char *folder, struct names *files,
                  struct error *error)
{
    struct names found = {0};
    int problem = archive->disk->list(archive->disk, folder, &found);
    for (size_t i = 0; i < found.count; i++)
        if (words_end_with(found.items[i], ".o") && !dict_get(&archive->backlogs, found.items[i]))
            names_add_take(files, alloc_text(found.items[i]));
    names_free(&found);

    size_t length = strlen(folder);
    DICT_EACH (entry, &archive->backlogs) {
        bool inside = strcmp(folder, ".") == 0 ||
                      (strncmp(entry->key, folder, length) == 0 && entry->key[length] == '/');
        if (inside && words_end_with(entry->key, ".o") &&
            first_change(entry->item).kind != CHANGE_REMOVE_FILE)
            names_add_take(files, alloc_text(entry->key));
    }
    return problem == ENOENT || disk_check(problem, "list", folder, error);
}

static void touch_folders_of(struct archive *archive, const char *file)
{
    char *path = alloc_text(file);
    for (char *slash; (slash = strrchr(path, '/'));) {
        *slash = '\0';
        dict_set(&archive->touched_folders, path, archive);
    }
    dict_set(&archive->touched_folders, ".", archive);
    free(path);
}

static bool write_object(struct archive *archive, const char *file, struct backlog *backlog,
                         struct error *error)
{
    struct loaded loaded = archive_load(archive, file);
    if (loaded.status == LOAD_DAMAGED && !backlog->held)
        log_error("%s; it is left as it is, and its journal records are kept", loaded.error.text);
    backlog->held = loaded.status == LOAD_DAMAGED;
    if (loaded.status != LOAD_FOUND)
        return backlog->held || disk_discard(archive->disk, file, error);
    struct buffer bytes = {0};
    bool written =
        image_write_file(&bytes, loaded.image, loaded.sequence, error) &&
        disk_replace(archive->disk, file, (struct bytes){bytes.data, bytes.length}, error);
    buffer_free(&bytes);
    image_free(loaded.image);
    return written;
}

static bool bring_up_to_date(struct archive *archive, const char *file, struct error *error)
{
    struct backlog *backlog = dict_get(&archive->backlogs, file);
    if (!backlog)
        return true;
    struct change first = first_change(backlog);
    if (first.kind == CHANGE_PUT_TEXT ? !disk_replace(archive->disk, file, first.payload, error)
                                      : !write_object(archive, file, backlog, error))
        return false;
    if (!backlog->held) {
        touch_folders_of(archive, file);
        dict_set(&archive->backlogs, file, NULL);
        backlog_free(backlog);
    }
    return true;
}

bool archive_file_new(struct archive *archive, struct error *error)
{
    bool fine = true;
    for (size_t i = 0; fine && i < archive->new_files.count; i++)
        fine = bring_up_to_date(archive, archive->new_files.items[i], error);
    names_free(&archive->new_files);
    return fine && ledger_write(archive->ledger, error);
}

static bool sync_folders(struct archive *archive, struct error *error)
{
    DICT_EACH (entry, &archive->touched_folders) {
        int problem = archive->disk->sync_folder(archive->disk, entry->key);
        if (problem != ENOENT && !disk_check(problem, "sync", entry->key, error))
            return false;
    }
    dict_free(&archive->touched_folders, NULL);
    return true;
}

static bool write_held(struct archive *archive, struct error *error)
{
    struct buffer records = {0}, file = {0};
    struct group group = {0};
    DICT_EACH (entry, &archive->backlogs) {
        const struct backlog *backlog = entry->item;
        if (!backlog->held)
            continue;
        buffer_add(&records, backlog->records.data, backlog->records.length);
        group.last = backlog->last > group.last ? backlog->last : group.last;
    }
    group.records = (struct bytes){records.data, records.length};
    group_write(&file, 0, &group);
    bool fine = records.length ? disk_replace(archive->disk, HELD_FILE,
                                              (struct bytes){file.data, file.length}, error)
                               : disk_discard(archive->disk, HELD_FILE, error);
    buffer_free(&records);
    buffer_free(&file);
    touch_folders_of(archive, HELD_FILE);
    return fine && sync_folders(archive, error);
}

/* Oldest first, each for good before the next, so that what remains never has a gap. */
static bool trim_journal(struct archive *archive, struct error *error)
{
    struct disk *disk = archive->disk;
    int lock, problem = disk->lock(disk, JOURNAL_FOLDER, LOCK_TO_TRIM, &lock);
    /* A backup is being made. A later checkpoint will remove these segments with its own. */
    if (problem)
        return problem == EWOULDBLOCK || disk_check(problem, "lock", JOURNAL_FOLDER, error);
    struct names files = {0};
    bool fine = disk_check(disk->list(disk, JOURNAL_FOLDER, &files), "list", JOURNAL_FOLDER, error);
    for (size_t i = 0; fine && i < files.count; i++) {
        uint64_t number = segment_number(files.items[i]);
        if (number && number < archive->keep_from_segment)
            fine =
                disk_check(disk->remove(disk, files.items[i]), "remove", files.items[i], error) &&
                disk_check(disk->sync_folder(disk, JOURNAL_FOLDER), "sync", JOURNAL_FOLDER, error);
    }
    disk->close(disk, lock);
    names_free(&files);
    return fine;
}

void archive_begin_checkpoint(struct archive *archive, uint64_t segment)
{
    archive->keep_from_segment = segment;
    DICT_EACH (entry, &archive->backlogs)
        names_add_take(&archive->due, alloc_text(entry->key));
}

bool archive_step(struct archive *archive, bool *finished, struct error *error)
{
    *finished = !archive->due.count;
    if (*finished)
        return sync_folders(archive, error) && ledger_sync(archive->ledger, error) &&
               write_held(archive, error) && trim_journal(archive, error);
    char *file = archive->due.items[--archive->due.count];
    bool fine = bring_up_to_date(archive, file, error);
    free(file);
    return fine;
}

bool archive_checkpoint(struct archive *archive, uint64_t segment, struct error *error)
{
    names_free(&archive->new_files);
    archive_begin_checkpoint(archive, segment);
    for (bool finished = false; !finished;)
        if (!archive_step(archive, &finished, error))
            return false;
    return true;
}
