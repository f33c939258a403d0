#include "trial.h"

#include "base/words.h"
#include "store/entry.h"
#include "store/journal.h"
#include "store/ledger.h"
#include "unit.h"

#include <inttypes.h>

enum { SECOND_CUT_WITHIN = 70 };

struct trial {
    struct history *history;
    struct fake_disk *disk;
    size_t committed, confirmed;
    struct error error;
};

void history_free(struct history *history)
{
    for (size_t i = 0; i < history->count; i++) {
        buffer_free(&history->records[i].body);
        buffer_free(&history->states[i + 1]);
    }
    buffer_free(&history->states[0]);
    free(history);
}

void describe_image(struct buffer *state, const char *file, const struct image *image)
{
    if (!image)
        return;
    buffer_add_text(state, file);
    image_pack(state, image);
}

void describe_entry(struct buffer *state, size_t record, const char *who, int64_t amount)
{
    buffer_printf(state, "%zu %s %" PRId64 ",", record, who, amount);
}

void describe_balances(struct buffer *state, int64_t of_ann, int64_t of_bob)
{
    buffer_printf(state, "ann %" PRId64 ", bob %" PRId64, of_ann, of_bob);
}

/* Every entry of every file, and then the balances by the newest file alone. */
static void describe_ledger(struct buffer *state, struct disk *disk)
{
    struct buffer text = {0};
    struct value balances = mapping_new();
    for (uint64_t file = 1; !disk->read(disk, ledger_name(file).text, 0, SIZE_MAX, &text); file++) {
        struct entry_reader reader = {.rest = text.data};
        value_release(balances);
        balances = mapping_new();
        for (struct entry entry; entry_next(&reader, &entry);) {
            balances_add(balances, entry.who, entry.what, entry.amount);
            if (!entry_is_opening(&entry))
                describe_entry(state, strtoul(entry.record, NULL, 10), entry.who, entry.amount);
        }
        buffer_add_text(
            state, reader.first_bad_line || reader.rest != text.data + text.length ? "damage" : "");
        buffer_cut(&text, 0);
    }
    describe_balances(state, balances_get(balances, "ann", "gold"),
                      balances_get(balances, "bob", "gold"));
    value_release(balances);
    buffer_free(&text);
}

void describe_files(struct buffer *state, struct disk *disk)
{
    struct archive *archive = archive_new(disk);
    struct names files = {0};
    disk->list(disk, ".", &files);
    for (size_t i = 0; i < files.count; i++) {
        if (!words_end_with(files.items[i], ".o"))
            continue;
        struct loaded loaded = archive_load(archive, files.items[i]);
        buffer_add_text(state, loaded.status == LOAD_FOUND ? "" : "damage");
        describe_image(state, files.items[i], loaded.image);
        image_free(loaded.image);
    }
    for (size_t i = 0; i < files.count; i++)
        if (words_start_with(files.items[i], "draws/") ||
            words_start_with(files.items[i], "history/"))
            disk->read(disk, files.items[i], 0, SIZE_MAX, state);
    describe_ledger(state, disk);
    names_free(&files);
    archive_free(archive);
}

bool files_are(struct disk *disk, const struct buffer *wanted)
{
    struct buffer state = {0};
    describe_files(&state, disk);
    bool same =
        state.length == wanted->length && memcmp(state.data, wanted->data, state.length) == 0;
    buffer_free(&state);
    return same;
}

bool files_hold(struct disk *disk, const struct history *history, size_t records,
                struct error *error)
{
    return files_are(disk, &history->states[records]) ||
           error_set(error, "the files are not those of %zu records", records);
}

/* Goes on with the history up to `end`, or until the store fails. Each group is settled before the
 * next, so the store's threads take turns and the disk sees the same operations on every run. */
static bool play(struct trial *trial, size_t end)
{
    struct mailbox *mailbox = mailbox_new();
    struct store *store = store_open(&trial->disk->disk, mailbox, LEDGER_FILE_BYTES, &trial->error);
    while (store && trial->committed < end && !store_failure(store)) {
        const struct record *record = &trial->history->records[trial->committed];
        trial->committed = store_commit(
            store, (struct bytes){record->body.data, record->body.length}, record->whole_files);
        if (record->checkpoints)
            store_tidy(store);
        if (record->ends_group)
            store_settle(store);
    }
    if (store) {
        store_settle(store);
        trial->confirmed = store_progress(store).synced;
    }
    bool fine = store && store_close(store, &trial->error);
    mailbox_free(mailbox);
    return fine;
}

struct fake_disk *disk_after(struct history *history, size_t records)
{
    struct trial trial = {.history = history, .disk = fake_disk_new()};
    assert_true(play(&trial, records));
    return trial.disk;
}

bool disk_recover(struct fake_disk *disk, size_t *records, struct error *error)
{
    struct trial trial = {.disk = disk};
    bool fine = play(&trial, 0);
    *records = trial.confirmed;
    *error = trial.error;
    return fine;
}

static bool is_in_bounds(struct trial *trial, size_t found)
{
    return (found >= trial->confirmed && found <= trial->committed) ||
           error_set(&trial->error, "%zu records came back, of %zu confirmed and %zu committed",
                     found, trial->confirmed, trial->committed);
}

static bool recovers(struct trial *trial)
{
    struct history *history = trial->history;
    size_t found;
    if (!disk_recover(trial->disk, &found, &trial->error) || !is_in_bounds(trial, found))
        return false;
    trial->committed = trial->confirmed = found;
    return files_hold(&trial->disk->disk, history, found, &trial->error) &&
           (!history->accepts || history->accepts(history, trial->disk, found, &trial->error));
}

/* As a server would, the history carries on from whatever the journal turns out to hold. */
static bool find_place(struct trial *trial)
{
    struct archive *archive = archive_new(&trial->disk->disk);
    struct journal journal;
    bool fine = archive_recover(archive, &journal, false, &trial->error) &&
                is_in_bounds(trial, journal.sequence);
    archive_free(archive);
    trial->committed = journal.sequence;
    return fine;
}

/* Adds a byte to the end of each object's file, or takes it off those that still have it. */
static void set_damage(struct disk *disk, bool damaged)
{
    struct names files = {0};
    disk->list(disk, ".", &files);
    for (size_t i = 0; i < files.count; i++) {
        if (!words_end_with(files.items[i], ".o"))
            continue;
        struct buffer bytes = {0};
        assert_int_equal(disk->read(disk, files.items[i], 0, SIZE_MAX, &bytes), 0);
        struct image *image = image_read_file((struct bytes){bytes.data, bytes.length},
                                              &(uint64_t){0}, &(struct error){""});
        int file;
        assert_int_equal(disk->open(disk, files.items[i], bytes.length - !image, &file), 0);
        assert_int_equal(disk->append(disk, file, (struct bytes){"!", damaged ? 1 : 0}), 0);
        assert_int_equal(disk->sync(disk, file), 0);
        disk->close(disk, file);
        image_free(image);
        buffer_free(&bytes);
    }
    names_free(&files);
}

static bool survives(struct trial *trial, struct mishap mishap, struct stream *dice)
{
    fake_disk_restart(trial->disk, mishap.loss, dice);
    trial->disk->recovers = trial->disk->reads_fail = false;
    if (mishap.twice) {
        if (!find_place(trial))
            return false;
        trial->disk->fail_at = 1 + roll(dice, SECOND_CUT_WITHIN);
        play(trial, trial->history->count);
        fake_disk_restart(trial->disk, LOSE_SOME, dice);
    }
    if (mishap.damage)
        set_damage(&trial->disk->disk, false);
    /* What a recovery found only in the cache, it must have made safe. */
    if (mishap.loss == LOSE_NOTHING && !mishap.twice) {
        if (!recovers(trial))
            return false;
        fake_disk_restart(trial->disk, LOSE_ALL, NULL);
    }
    return recovers(trial);
}

/* Where the history stands before the mishap. */
static struct trial prelude(struct history *history, struct mishap mishap)
{
    struct trial trial = {.history = history, .disk = fake_disk_new()};
    if (mishap.damage) {
        assert_true(play(&trial, history->count / 2));
        set_damage(&trial.disk->disk, true);
    } else if (mishap.resumes) {
        struct fake_disk *whole = disk_after(history, history->count);
        trial.disk->fail_at = whole->operations / 2;
        whole->disk.free(&whole->disk);
        assert_false(play(&trial, history->count));
        assert_true(find_place(&trial));
    }
    return trial;
}

/* With `at` 0 nothing fails. */
static bool survives_at(struct trial trial, struct mishap mishap, size_t at, size_t *operations,
                        struct error *error)
{
    struct seed seed = counting_seed();
    memcpy(seed.bytes, &at, sizeof at);
    struct stream dice = stream_start(&seed, "loss");
    struct fake_disk *disk = trial.disk = fake_disk_copy(trial.disk);
    disk->fail_at = at;
    disk->recovers = disk->reads_fail = mishap.problem;
    disk->problem = mishap.problem ? mishap.problem : disk->problem;
    disk->ignored_syncs = mishap.ignored_syncs;
    if (play(&trial, trial.history->count))
        assert_int_equal(trial.confirmed, trial.history->count);
    else
        assert_contains(trial.error.text, strerror(disk->problem));
    assert_true(disk->operations >= at);
    *operations = disk->operations;
    bool fine = survives(&trial, mishap, &dice) ||
                error_set(error, "at operation %zu, %s", at, trial.error.text);
    disk->disk.free(&disk->disk);
    return fine;
}

bool survives_everywhere(struct history *history, struct mishap mishap, struct error *error)
{
    struct trial start = prelude(history, mishap);
    size_t operations;
    bool fine = survives_at(start, mishap, 0, &operations, error);
    for (size_t at = operations; fine && at; at--)
        fine = survives_at(start, mishap, at, &(size_t){0}, error);
    if (fine)
        print_message("%zu records, stopped at %zu places\n", history->count, operations);
    start.disk->disk.free(&start.disk->disk);
    return fine;
}

void assert_survives(struct history *history, struct mishap mishap)
{
    struct error error;
    if (!survives_everywhere(history, mishap, &error))
        fail_msg("%s", error.text);
}

void assert_missed(struct history *history, struct mishap mishap, const char *syncs)
{
    struct error error;
    mishap.ignored_syncs = syncs;
    if (survives_everywhere(history, mishap, &error))
        fail_msg("nothing shows that syncs of %s are needed", syncs);
    print_message("without syncs of %s: %s\n", syncs, error.text);
}
