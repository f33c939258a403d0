/* Power cuts at each point of two real games. */
#include "books/books.h"
#include "played.h"
#include "store/journal.h"
#include "unit.h"

#include <errno.h>

static const struct step village_script[] = {
    {MERLIN, .line = "raffle create fete cost=2 duration=1h prizes=2 pool=torch,gold:30"},
    {ANN, .line = "east"},
    {BOB, .line = "east"},
    {ANN, .line = "buy 3 fete"},
    {BOB, .line = "buy 2 fete"},
    {ANN, .line = "give 7 gold to bob"},
    {BOB, .line = "buy 1 quick"},
    {MERLIN, .line = "raffle draw fete"},
    {ANN, .line = "claim"},
    {MERLIN, .line = "goto village/arcade"},
    {MERLIN, .line = "clone gachapon/token"},
    {MERLIN, .line = "pull green"},
    {BOB, .line = "drop 2 gold"},
    {ANN, .line = "get all"},
    {MERLIN, .line = "clone gachapon/token"},
    {MERLIN, .line = "pull green"},
    {MERLIN, .line = "goto village/raffle_shop"},
    {MERLIN, .line = "give all to ann"},
    {.seconds = 10 * MINUTE + 1},
    {BOB, .line = "claim"},
    {ANN, .line = "drop all"},
    {0},
};

/* The mule is away from its home. In the end an effect runs out, and the rooms reset. */
static const struct step vault_script[] = {
    {ANN, .line = "deposit 20"},
    {ANN, .line = "transfer 7 to bob"},
    {BOB, .line = "withdraw 5"},
    {BOB, .line = "exchange 45 gold"},
    {ANN, .line = "close north"},
    {ANN, .line = "pray"},
    {BOB, .line = "declare"},
    {ANN, .line = "tithe 3"},
    {BOB, .line = "tithe 2"},
    {ANN, .line = "carve"},
    {ANN, .line = "put token in chest"},
    {BOB, .line = "get all from chest"},
    {BOB, .line = "whistle", .saves_nothing = true},
    {BOB, .line = "put token in mule"},
    {ANN, .line = "close chest"},
    {.seconds = 31},
    {ANN, .line = "get token from mule"},
    {ANN, .line = "pray"},
    {.seconds = MINUTE},
    {ANN, .line = "get gold from chest"},
    {0},
};

static const struct play village = {SOURCE_FOLDER "/areas", village_script},
                         vault = {SOURCE_FOLDER "/tests/vault", vault_script}, *play;
static struct history *played;

static void note_difference(void *error, struct difference difference)
{
    error_set(error, "the ledger is wrong about the %s of %s", difference.what, difference.who);
}

static bool books_balance(struct disk *disk, struct error *error)
{
    struct archive *archive = archive_new(disk);
    struct holdings holdings = holdings_new();
    struct value booked = mapping_new();
    *error = (struct error){""};
    if (archive_recover(archive, &(struct journal){0}, false, error) &&
        holdings_read(&holdings, archive, error) &&
        books_add_up(archive, true, holdings.heaps_from, booked, error))
        books_compare(&holdings, booked, note_difference, error);
    value_release(booked);
    holdings_free(&holdings);
    archive_free(archive);
    return !*error->text;
}

/* The files have just been shown to be those of so many records, so one boot stands for all. */
static bool is_playable(struct history *history, struct fake_disk *disk, size_t records,
                        struct error *error)
{
    if (!books_balance(&disk->disk, error))
        return false;
    if (history->has_booted[records])
        return true;
    history->has_booted[records] = true;
    struct fake_disk *copy = fake_disk_copy(disk);
    bool fine = game_boots(play->areas, copy, error) && books_balance(&copy->disk, error);
    copy->disk.free(&copy->disk);
    return fine;
}

TEST(a_power_cut_that_tears_and_reorders_loses_nothing_confirmed)
{
    assert_survives(played, (struct mishap){.loss = LOSE_SOME});
}

TEST(nor_does_one_that_forgets_all_with_a_second_during_recovery)
{
    assert_survives(played, (struct mishap){.loss = LOSE_ALL, .twice = true});
}

TEST(every_kind_of_sync_is_missed_when_it_is_taken_out)
{
    static const char *const kinds[] = {
        "journal/*[0-9]",
        "*.o.tmp",
        "draws/*.tmp",
        "ledger/*.tsv",
        "ledger/*.tsv.tmp",
        "ledger/mark.tmp",
        "./",
        "journal/",
        "ledger/",
        "daemons/",
        "players/",
        "prizes/",
        "rooms/",
        "rooms/village/",
        "draws/",
        "draws/fete/",
        "history/*.tmp",
        "history/",
        "history/fete/",
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        assert_missed(played, (struct mishap){.loss = LOSE_SOME}, kinds[i]);
}

TEST(the_sync_of_a_lua_daemons_folder_is_missed)
{
    assert_missed(played, (struct mishap){.loss = LOSE_SOME}, "daemons/areas/vault/");
}

/* Taken for a missing file, a read error would have the game begin that daemon or room afresh. */
TEST(an_error_at_the_start_is_named_and_resets_nothing)
{
    struct fake_disk *saved = disk_after(played, played->count), *disk = fake_disk_copy(saved);
    struct buffer *booted = arena_buffer(arena);
    struct error error;
    disk->reads_fail = true;
    assert_true(game_boots(play->areas, disk, &error));
    size_t operations = disk->operations, refusals = 0;
    describe_files(booted, &disk->disk);
    disk->disk.free(&disk->disk);
    for (size_t at = 1; at <= operations; at++) {
        disk = fake_disk_copy(saved);
        disk->fail_at = at;
        disk->recovers = disk->reads_fail = true;
        bool started = game_boots(play->areas, disk, &error);
        if (!started)
            assert_contains(error.text, strerror(EIO));
        refusals += !started;
        fake_disk_restart(disk, LOSE_NOTHING, NULL);
        assert_true(disk_recover(disk, &(size_t){0}, &error));
        if (!files_are(&disk->disk, booted) &&
            (started || !files_are(&disk->disk, &played->states[played->count])))
            fail_msg("an error at operation %zu changed the game", at);
        disk->disk.free(&disk->disk);
    }
    assert_true(refusals > 0);
    print_message("%zu of %zu starts were refused\n", refusals, operations);
    saved->disk.free(&saved->disk);
}

static int set_up(void **state)
{
    (void)state;
    played = played_history(play);
    played->accepts = is_playable;
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    history_free(played);
    return 0;
}

int main(void)
{
    const struct CMUnitTest in_village[] = {
        UNIT(a_power_cut_that_tears_and_reorders_loses_nothing_confirmed),
        UNIT(nor_does_one_that_forgets_all_with_a_second_during_recovery),
        UNIT(every_kind_of_sync_is_missed_when_it_is_taken_out),
        UNIT(an_error_at_the_start_is_named_and_resets_nothing),
    };
    const struct CMUnitTest in_vault[] = {
        UNIT(a_power_cut_that_tears_and_reorders_loses_nothing_confirmed),
        UNIT(nor_does_one_that_forgets_all_with_a_second_during_recovery),
        UNIT(the_sync_of_a_lua_daemons_folder_is_missed),
        UNIT(an_error_at_the_start_is_named_and_resets_nothing),
    };
    play = &vault;
    int failures = cmocka_run_group_tests(in_vault, set_up, tear_down);
    play = &village;
    return failures + cmocka_run_group_tests(in_village, set_up, tear_down);
}
