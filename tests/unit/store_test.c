/* The store's promise: whenever the disk stops, what comes back is the game after some whole number
 * of records, and no fewer than were confirmed. */
#include "fake_disk.h"
#include "random_value.h"
#include "store/change.h"
#include "store/entry.h"
#include "store/journal.h"
#include "store/ledger.h"
#include "store/store.h"

enum { RECORDS = 30, LEDGER_FILE_BYTES = 400 };

static const char *const object_files[] = {"daemons/raffle.o", "players/ann.o", "players/bob.o",
                                           "prizes/1.o"};
enum { FILES = COUNT_OF(object_files) };

struct record {
    struct buffer body;
    bool whole_files, ends_group, checkpoints;
};

/* states[n] describes the game after n records. */
struct history {
    struct record records[RECORDS];
    struct buffer states[RECORDS + 1];
};

/* The game as it should be, kept without the store's own replay. */
struct model {
    struct image *images[FILES];
    struct buffer texts, entries;
    struct value balances;
    uint64_t last_id;
    struct stream dice;
};

static void describe_image(struct buffer *state, const char *file, const struct image *image)
{
    if (!image)
        return;
    buffer_add_text(state, file);
    image_pack(state, image);
}

static bool same_bytes(const struct buffer *a, const struct buffer *b)
{
    return a->length == b->length && memcmp(buffer_text(a), buffer_text(b), a->length) == 0;
}

static struct image *random_image(struct model *model)
{
    struct value variables = mapping_new();
    mapping_set_take(variables, "born", random_value(&model->dice, 2));
    return image_new_take(++model->last_id, "std/thing", variables);
}

static void set_key(struct model *model, struct buffer *body, const char *file, struct image *image)
{
    static const char *const holders[] = {"ann", "bob", "cy"};
    const char *keys[] = {"tickets", holders[roll(&model->dice, COUNT_OF(holders))]};
    struct value value = roll(&model->dice, 4) ? random_value(&model->dice, 1) : NIL;
    change_set(body, file, image->id, keys, COUNT_OF(keys), value);
    if (mapping_get(image->variables, keys[0]).type == VALUE_NIL)
        mapping_set_take(image->variables, keys[0], mapping_new());
    mapping_set_take(mapping_get(image->variables, keys[0]), keys[1], value);
}

static void add_change(struct model *model, struct record *record)
{
    size_t which = roll(&model->dice, FILES), kind = roll(&model->dice, 12);
    const char *file = object_files[which];
    struct image *root = model->images[which];
    struct image *item = root ? TAILQ_FIRST(&root->contents) : NULL;
    if (!root || kind == 0) {
        image_free(root);
        model->images[which] = random_image(model);
        change_put_file(&record->body, file, model->images[which]);
        record->whole_files = true;
    } else if (kind == 1) {
        image_free(root);
        model->images[which] = NULL;
        change_remove_file(&record->body, file);
        record->whole_files = true;
    } else if (kind <= 4) {
        struct image *parent = item && kind == 4 ? item : root, *child = random_image(model);
        change_add_object(&record->body, file, parent->id, child);
        image_add_take(parent, child);
    } else if (kind <= 6 && item) {
        change_remove_object(&record->body, file, item->id);
        image_free(item);
    } else {
        set_key(model, &record->body, file, item && kind == 7 ? item : root);
    }
}

/* A file holds its own name, and the names sort in the order of writing. */
static void add_text(struct arena *arena, struct model *model, struct record *record, size_t number)
{
    const char *file = arena_format(arena, "draws/weekly/%03zu", number);
    change_put_text(&record->body, file, (struct bytes){file, strlen(file)});
    buffer_add_text(&model->texts, file);
    record->whole_files = true;
}

static void add_note(struct model *model, struct record *record, size_t sequence)
{
    struct note note = {0, roll(&model->dice, 2) ? "ann" : "bob", "gold",
                        (int64_t)roll(&model->dice, 99) - 49, "luck"};
    change_note(&record->body, &note);
    buffer_printf(&model->entries, "%zu %s %d,", sequence, note.who, (int)note.amount);
    balances_add(model->balances, note.who, note.what, note.amount);
}

static void describe_balances(struct buffer *state, struct value balances)
{
    buffer_printf(state, "ann %d, bob %d", (int)balances_get(balances, "ann", "gold"),
                  (int)balances_get(balances, "bob", "gold"));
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
                buffer_printf(state, "%s %s %d,", entry.record, entry.who, (int)entry.amount);
        }
        buffer_add_text(
            state, reader.first_bad_line || reader.rest != text.data + text.length ? "damage" : "");
        buffer_cut(&text, 0);
    }
    describe_balances(state, balances);
    value_release(balances);
    buffer_free(&text);
}

static struct history *make_history(struct arena *arena, const char *label)
{
    struct seed seed = counting_seed();
    struct model model = {.dice = stream_start(&seed, label), .balances = mapping_new()};
    struct history *history = alloc(sizeof *history);
    describe_balances(&history->states[0], model.balances);
    for (size_t i = 0; i < RECORDS; i++) {
        struct record *record = &history->records[i];
        for (size_t left = 1 + roll(&model.dice, 3); left; left--)
            add_change(&model, record);
        for (size_t left = roll(&model.dice, 3); left; left--)
            add_note(&model, record, i + 1);
        if (i % 11 == 5)
            add_text(arena, &model, record, i);
        record->checkpoints = i % 9 == 8;
        record->ends_group = record->checkpoints || roll(&model.dice, 3);
        struct buffer *state = &history->states[i + 1];
        for (size_t file = 0; file < FILES; file++)
            describe_image(state, object_files[file], model.images[file]);
        buffer_add_text(state, buffer_text(&model.texts));
        buffer_add_text(state, buffer_text(&model.entries));
        describe_balances(state, model.balances);
    }
    for (size_t file = 0; file < FILES; file++)
        image_free(model.images[file]);
    buffer_free(&model.texts);
    buffer_free(&model.entries);
    value_release(model.balances);
    return history;
}

static void history_free(struct history *history)
{
    for (size_t i = 0; i < RECORDS; i++) {
        buffer_free(&history->records[i].body);
        buffer_free(&history->states[i + 1]);
    }
    buffer_free(&history->states[0]);
    free(history);
}

struct trial {
    const struct history *history;
    struct fake_disk *disk;
    struct mailbox *mailbox;
    size_t committed, confirmed;
    struct error error;
};

/* Goes on with the history up to `end`, or until the store fails. Each group is settled before the
 * next, so the disk sees the same operations on every run, though the two threads' may mingle. */
static void play(struct trial *trial, size_t end)
{
    struct store *store =
        store_open(&trial->disk->disk, trial->mailbox, LEDGER_FILE_BYTES, &trial->error);
    if (!store)
        return;
    while (trial->committed < end && !store_failure(store)) {
        const struct record *record = &trial->history->records[trial->committed];
        trial->committed = store_commit(
            store, (struct bytes){record->body.data, record->body.length}, record->whole_files);
        if (record->checkpoints)
            store_tidy(store);
        if (record->ends_group)
            store_settle(store);
    }
    store_settle(store);
    trial->confirmed = store_progress(store).synced;
    store_close(store, &trial->error);
}

/* Reads the files alone, with no help from the journal. */
static bool files_hold(struct trial *trial, size_t records)
{
    struct disk *disk = &trial->disk->disk;
    struct archive *archive = archive_new(disk);
    struct buffer state = {0};
    bool fine = true;
    for (size_t i = 0; i < FILES; i++) {
        struct loaded loaded = archive_load(archive, object_files[i]);
        fine &= loaded.status != LOAD_DAMAGED;
        describe_image(&state, object_files[i], loaded.image);
        image_free(loaded.image);
    }
    struct names texts = {0};
    disk->list(disk, "draws", &texts);
    for (size_t i = 0; i < texts.count; i++)
        disk->read(disk, texts.items[i], 0, SIZE_MAX, &state);
    describe_ledger(&state, disk);
    fine &= same_bytes(&state, &trial->history->states[records]);
    names_free(&texts);
    buffer_free(&state);
    archive_free(archive);
    return fine || error_set(&trial->error, "the files are not those of %zu records", records);
}

static bool recovers(struct trial *trial)
{
    struct store *store =
        store_open(&trial->disk->disk, trial->mailbox, LEDGER_FILE_BYTES, &trial->error);
    if (!store)
        return false;
    size_t found = store_progress(store).synced;
    if (!store_close(store, &trial->error))
        return false;
    if (found < trial->confirmed || found > trial->committed)
        return error_set(&trial->error, "%zu records came back, of %zu confirmed and %zu committed",
                         found, trial->confirmed, trial->committed);
    trial->committed = trial->confirmed = found;
    return files_hold(trial, found);
}

/* It reads a copy of just that size, so that a sanitizer sees any step past the end. */
static bool is_accepted(const char *bytes, size_t length)
{
    char *copy = memcpy(alloc(length ? length : 1), bytes, length);
    uint64_t sequence;
    struct error error;
    struct image *image = image_read_file((struct bytes){copy, length}, &sequence, &error);
    bool accepted = image != NULL;
    if (!accepted)
        assert_contains(error.text, "is damaged");
    image_free(image);
    free(copy);
    return accepted;
}

/* Adds a byte to the end of each object's file, or takes it off those that still have it. */
static void set_damage(struct disk *disk, bool damaged)
{
    for (size_t i = 0; i < FILES; i++) {
        struct buffer bytes = {0};
        if (disk->read(disk, object_files[i], 0, SIZE_MAX, &bytes))
            continue;
        size_t length = bytes.length - !is_accepted(bytes.data, bytes.length);
        int file;
        assert_int_equal(disk->open(disk, object_files[i], length, &file), 0);
        assert_int_equal(disk->append(disk, file, (struct bytes){"!", damaged ? 1 : 0}), 0);
        assert_int_equal(disk->sync(disk, file), 0);
        disk->close(disk, file);
        buffer_free(&bytes);
    }
}

struct mishap {
    enum loss loss;
    bool passes; /* one operation fails, and the disk then works again */
    bool twice;  /* the power goes again, during the recovery or soon after it */
    bool damage; /* the files are damaged part way, and mended only before the last recovery */
    bool ignores_file_syncs, ignores_folder_syncs;
};

static bool survives(struct trial *trial, struct mishap mishap, struct stream *dice)
{
    fake_disk_restart(trial->disk, mishap.loss, dice);
    if (mishap.twice) {
        /* As a server would, it carries on from whatever the journal turns out to hold. */
        struct archive *archive = archive_new(&trial->disk->disk);
        struct journal journal;
        bool readable = archive_recover(archive, &journal, false, &trial->error);
        archive_free(archive);
        if (!readable)
            return false;
        if (journal.sequence < trial->confirmed)
            return error_set(&trial->error, "the journal lacks confirmed records");
        trial->committed = journal.sequence;
        trial->disk->fail_at = 1 + roll(dice, 70);
        play(trial, RECORDS);
        fake_disk_restart(trial->disk, LOSE_SOME, dice);
    }
    if (mishap.damage)
        set_damage(&trial->disk->disk, false);
    return recovers(trial);
}

/* Stops the disk at each operation in turn, and last of all after a clean stop. */
static bool survives_everywhere(struct arena *arena, const char *label, struct mishap mishap,
                                struct error *error)
{
    struct history *history = make_history(arena, label);
    struct mailbox *mailbox = mailbox_new();
    struct stream dice = test_stream();
    bool fine = true;
    for (size_t at = 1, reached = 1; fine && reached + 1 >= at; at++) {
        struct trial trial = {.history = history, .disk = fake_disk_new(), .mailbox = mailbox};
        if (mishap.damage) {
            play(&trial, RECORDS / 2);
            set_damage(&trial.disk->disk, true);
            fake_disk_restart(trial.disk, LOSE_NOTHING, NULL);
        }
        trial.disk->fail_at = at;
        trial.disk->recovers = mishap.passes;
        trial.disk->ignores_file_syncs = mishap.ignores_file_syncs;
        trial.disk->ignores_folder_syncs = mishap.ignores_folder_syncs;
        play(&trial, RECORDS);
        reached = trial.disk->operations;
        if (reached < at)
            assert_int_equal(trial.confirmed, RECORDS);
        fine = survives(&trial, mishap, &dice) ||
               error_set(error, "at operation %zu, %s", at, trial.error.text);
        trial.disk->disk.free(&trial.disk->disk);
    }
    mailbox_free(mailbox);
    history_free(history);
    return fine;
}

static void assert_survives(struct arena *arena, const char *label, struct mishap mishap)
{
    struct error error;
    if (!survives_everywhere(arena, label, mishap, &error))
        fail_msg("%s", error.text);
}

TEST(a_power_cut_that_forgets_all_unsynced_work_loses_nothing_confirmed)
{
    assert_survives(arena, "forget", (struct mishap){.loss = LOSE_ALL});
}

TEST(nor_does_one_that_tears_files_and_folders)
{
    assert_survives(arena, "tear", (struct mishap){.loss = LOSE_SOME});
}

TEST(nor_does_a_second_one_during_recovery)
{
    assert_survives(arena, "twice", (struct mishap){.loss = LOSE_SOME, .twice = true});
}

TEST(nor_does_a_kill_followed_by_a_power_cut)
{
    assert_survives(arena, "kill", (struct mishap){.loss = LOSE_NOTHING, .twice = true});
}

TEST(nor_does_a_single_failed_operation)
{
    assert_survives(arena, "fail", (struct mishap){.loss = LOSE_SOME, .passes = true});
}

TEST(records_for_a_damaged_file_are_kept_until_it_is_mended)
{
    assert_survives(arena, "damage", (struct mishap){.loss = LOSE_SOME, .damage = true});
}

TEST(the_check_catches_a_disk_that_ignores_syncs)
{
    struct mishap files = {.loss = LOSE_ALL, .ignores_file_syncs = true};
    struct mishap folders = {.loss = LOSE_ALL, .ignores_folder_syncs = true};
    struct error error;
    assert_false(survives_everywhere(arena, "forget", files, &error));
    assert_contains(error.text, LEDGER_MARK " is damaged");
    assert_false(survives_everywhere(arena, "forget", folders, &error));
    assert_contains(error.text, "0 records came back");
}

/* The histories wait for each checkpoint, but a server confirms records while one is under way. */
TEST(a_new_segment_is_safe_before_its_checkpoint_has_run)
{
    struct fake_disk *disk = fake_disk_new();
    struct journal journal = {.disk = &disk->disk};
    struct error error;
    assert_true(journal_start_segment(&journal, &error));
    assert_true(journal_append(&journal, (struct bytes){"", 0}, 7, &error));
    journal_close(&journal);
    fake_disk_restart(disk, LOSE_ALL, NULL);

    struct archive *archive = archive_new(&disk->disk);
    assert_true(archive_recover(archive, &journal, false, &error));
    assert_int_equal(journal.sequence, 7);
    archive_free(archive);
    disk->disk.free(&disk->disk);
}

TEST(after_a_clean_stop_the_files_are_the_whole_truth)
{
    struct history *history = make_history(arena, "clean");
    struct trial trial = {.history = history, .disk = fake_disk_new(), .mailbox = mailbox_new()};
    play(&trial, RECORDS);
    fake_disk_restart(trial.disk, LOSE_ALL, NULL);
    assert_true(files_hold(&trial, RECORDS));
    assert_false(files_hold(&trial, RECORDS / 2));
    trial.disk->disk.free(&trial.disk->disk);
    mailbox_free(trial.mailbox);
    history_free(history);
}

TEST(a_file_cut_short_or_with_any_bit_flipped_is_refused)
{
    struct model model = {.dice = test_stream()};
    struct image *image = random_image(&model), *bag = random_image(&model);
    image_add_take(bag, random_image(&model));
    image_add_take(image, bag);
    image_add_take(image, random_image(&model));
    struct buffer *file = arena_buffer(arena);
    struct error error;
    assert_true(image_write_file(file, image, 7, &error));
    image_free(image);

    for (size_t at = 0; at < file->length; at++) {
        assert_false(is_accepted(file->data, at));
        for (int bit = 0; bit < 8; bit++) {
            file->data[at] ^= 1 << bit;
            assert_false(is_accepted(file->data, file->length));
            file->data[at] ^= 1 << bit;
        }
    }
    assert_true(is_accepted(file->data, file->length));
    assert_false(is_accepted(file->data, file->length + 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(a_power_cut_that_forgets_all_unsynced_work_loses_nothing_confirmed),
        UNIT(nor_does_one_that_tears_files_and_folders),
        UNIT(nor_does_a_second_one_during_recovery),
        UNIT(nor_does_a_kill_followed_by_a_power_cut),
        UNIT(nor_does_a_single_failed_operation),
        UNIT(records_for_a_damaged_file_are_kept_until_it_is_mended),
        UNIT(the_check_catches_a_disk_that_ignores_syncs),
        UNIT(a_new_segment_is_safe_before_its_checkpoint_has_run),
        UNIT(after_a_clean_stop_the_files_are_the_whole_truth),
        UNIT(a_file_cut_short_or_with_any_bit_flipped_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
