/* Power cuts, kills and failing operations, at each point of a made-up history. */
#include "made_up.h"
#include "store/change.h"
#include "store/journal.h"
#include "unit.h"

#include <errno.h>
#include <poll.h>

static void try(struct arena *arena, const char *label, struct mishap mishap)
{
    struct history *history = made_up_history(arena, label);
    assert_survives(history, mishap);
    history_free(history);
}

TEST(a_power_cut_that_forgets_all_unsynced_work_loses_nothing_confirmed)
{
    try(arena, "forget", (struct mishap){.loss = LOSE_ALL});
}

TEST(nor_does_one_that_tears_files_and_folders)
{
    try(arena, "tear", (struct mishap){.loss = LOSE_SOME});
}

TEST(nor_does_a_second_one_during_recovery)
{
    try(arena, "twice", (struct mishap){.loss = LOSE_SOME, .twice = true});
}

TEST(nor_does_a_kill_followed_by_a_power_cut)
{
    try(arena, "kill", (struct mishap){.loss = LOSE_NOTHING, .twice = true});
}

TEST(nor_does_a_power_cut_after_the_recovery_from_a_kill)
{
    try(arena, "kill", (struct mishap){.loss = LOSE_NOTHING});
}

TEST(nor_does_a_full_disk)
{
    try(arena, "fail", (struct mishap){.loss = LOSE_SOME, .problem = ENOSPC});
}

TEST(nor_does_an_error_in_reading_or_writing_during_a_recovery_or_after_it)
{
    try(arena, "resume", (struct mishap){.loss = LOSE_SOME, .problem = EIO, .resumes = true});
}

TEST(nor_does_a_failed_sync_whose_bytes_a_restart_can_still_read)
{
    try(arena, "cache", (struct mishap){.loss = LOSE_NOTHING, .problem = EIO, .twice = true});
}

TEST(records_for_a_damaged_file_are_kept_until_it_is_mended)
{
    struct mishap mishap = {.loss = LOSE_SOME, .damage = true};
    struct history *history = made_up_history(arena, "damage");
    assert_survives(history, mishap);
    assert_missed(history, mishap, "journal/held.tmp");
    history_free(history);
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
    struct history *history = made_up_history(arena, "clean");
    struct fake_disk *disk = disk_after(history, history->count);
    struct error error;
    fake_disk_restart(disk, LOSE_ALL, NULL);
    assert_true(files_hold(&disk->disk, history, history->count, &error));
    assert_false(files_hold(&disk->disk, history, history->count / 2, &error));
    disk->disk.free(&disk->disk);
    history_free(history);
}

struct thrifty {
    struct fake_disk *disk;
    struct mailbox *mailbox;
    struct store *store;
};

static struct thrifty thrifty_open(void)
{
    struct thrifty rig = {.disk = fake_disk_new(), .mailbox = mailbox_new()};
    struct error error;
    rig.store = store_open(&rig.disk->disk, rig.mailbox, LEDGER_FILE_BYTES, &error);
    assert_non_null(rig.store);
    store_set_thrifty(rig.store, true);
    return rig;
}

static void thrifty_close(struct thrifty rig)
{
    struct error error;
    assert_true(store_close(rig.store, &error));
    mailbox_free(rig.mailbox);
    rig.disk->disk.free(&rig.disk->disk);
}

/* Each in a pass of its own, so that a store which is not thrifty syncs the first one alone. */
static uint64_t commit_casually(struct thrifty rig, int records)
{
    uint64_t last = 0;
    while (records--) {
        last = store_commit(rig.store, (struct bytes){"", 0}, false);
        store_pump(rig.store);
    }
    return last;
}

/* Gives the last record of the next group to be synced. */
static uint64_t next_sync(struct thrifty rig)
{
    uint64_t before = store_progress(rig.store).synced;
    store_pump(rig.store);
    while (store_progress(rig.store).synced == before) {
        struct pollfd mail = {.fd = mailbox_descriptor(rig.mailbox), .events = POLLIN};
        assert_int_equal(poll(&mail, 1, 30000), 1);
        mailbox_deliver(rig.mailbox, false);
    }
    return store_progress(rig.store).synced;
}

static void ignore_load(void *context, struct loaded *loaded)
{
    (void)context, (void)loaded;
}

TEST(a_thrifty_store_gathers_records_until_something_waits_for_them)
{
    struct thrifty rig = thrifty_open();
    uint64_t last = commit_casually(rig, 3);
    store_hurry(rig.store);
    assert_int_equal(next_sync(rig), last);

    last = commit_casually(rig, 3);
    store_load(rig.store, "nobody.o", ignore_load, NULL);
    assert_int_equal(next_sync(rig), last);

    last = commit_casually(rig, 3);
    store_set_thrifty(rig.store, false);
    assert_int_equal(next_sync(rig), last);
    thrifty_close(rig);
}

TEST(a_thrifty_store_gathers_only_so_much)
{
    struct thrifty rig = thrifty_open();
    uint64_t first = commit_casually(rig, 1), last = commit_casually(rig, 10000);
    assert_in_range(next_sync(rig), first + 1, last - 1);
    thrifty_close(rig);
}

TEST(a_thrifty_store_still_begins_its_checkpoints)
{
    struct thrifty rig = thrifty_open();
    commit_casually(rig, 1);
    store_hurry(rig.store);
    next_sync(rig);
    assert_int_not_equal(store_figures(rig.store)->journal_bytes, 0);
    store_tidy(rig.store);
    store_pump(rig.store);
    assert_int_equal(store_figures(rig.store)->journal_bytes, 0);
    thrifty_close(rig);
}

TEST(a_thrifty_store_keeps_no_record_waiting_past_the_time_for_a_checkpoint)
{
    struct thrifty rig = thrifty_open();
    uint64_t last = commit_casually(rig, 3);
    store_tidy(rig.store);
    assert_int_equal(next_sync(rig), last);
    thrifty_close(rig);
}

enum { MANY_TEXTS = 300 };

/* Whether all are there after a power cut at that operation, or after a clean stop if there are
 * fewer. A small record goes before them, and they are more than the loop would copy. */
static bool many_texts_survive(struct arena *arena, size_t fail_at, const char *ignored_syncs)
{
    struct fake_disk *disk = fake_disk_new();
    struct mailbox *mailbox = mailbox_new();
    struct stream dice = test_stream();
    struct error error;
    disk->ignored_syncs = ignored_syncs;
    struct store *store = store_open(&disk->disk, mailbox, LEDGER_FILE_BYTES, &error);
    struct buffer body = {0};
    for (int i = 0; i <= MANY_TEXTS; i++) {
        change_put_text(&body, arena_format(arena, "draws/%d", i),
                        (struct bytes){arena_format(arena, "%1000d", i), 1000});
        if (i && i < MANY_TEXTS)
            continue;
        store_commit(store, (struct bytes){body.data, body.length}, false);
        store_settle(store);
        buffer_cut(&body, 0);
        if (!i && fail_at)
            disk->fail_at = disk->operations + fail_at;
    }
    store_close(store, &error);
    fake_disk_restart(disk, LOSE_SOME, &dice);
    assert_true(disk_recover(disk, &(size_t){0}, &error));
    fake_disk_restart(disk, LOSE_ALL, &dice);
    bool are_there = true;
    for (int i = 0; i <= MANY_TEXTS; i++) {
        buffer_cut(&body, 0);
        disk->disk.read(&disk->disk, arena_format(arena, "draws/%d", i), 0, SIZE_MAX, &body);
        are_there &= strcmp(buffer_text(&body), arena_format(arena, "%1000d", i)) == 0;
    }
    buffer_free(&body);
    mailbox_free(mailbox);
    disk->disk.free(&disk->disk);
    return are_there;
}

TEST(texts_that_share_one_sync_are_as_safe_as_any)
{
    for (size_t at = 10; at < 3 * MANY_TEXTS; at += 100)
        assert_true(many_texts_survive(arena, at, NULL));
    for (size_t at = 3 * MANY_TEXTS; at < 3 * MANY_TEXTS + 50; at++)
        assert_true(many_texts_survive(arena, at, NULL));
    assert_true(many_texts_survive(arena, 0, "draws/*.tmp"));
    assert_false(many_texts_survive(arena, 0, "draws/*[0-9]"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(a_power_cut_that_forgets_all_unsynced_work_loses_nothing_confirmed),
        UNIT(nor_does_one_that_tears_files_and_folders),
        UNIT(nor_does_a_second_one_during_recovery),
        UNIT(nor_does_a_kill_followed_by_a_power_cut),
        UNIT(nor_does_a_power_cut_after_the_recovery_from_a_kill),
        UNIT(nor_does_a_full_disk),
        UNIT(nor_does_an_error_in_reading_or_writing_during_a_recovery_or_after_it),
        UNIT(nor_does_a_failed_sync_whose_bytes_a_restart_can_still_read),
        UNIT(records_for_a_damaged_file_are_kept_until_it_is_mended),
        UNIT(a_new_segment_is_safe_before_its_checkpoint_has_run),
        UNIT(after_a_clean_stop_the_files_are_the_whole_truth),
        UNIT(a_thrifty_store_gathers_records_until_something_waits_for_them),
        UNIT(texts_that_share_one_sync_are_as_safe_as_any),
        UNIT(a_thrifty_store_gathers_only_so_much),
        UNIT(a_thrifty_store_still_begins_its_checkpoints),
        UNIT(a_thrifty_store_keeps_no_record_waiting_past_the_time_for_a_checkpoint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
