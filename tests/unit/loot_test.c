/* Random nested tables: their exact odds add up, and are what the real roll gives. */
#include "cli/master.h"
#include "core/game.h"
#include "economy/loot.h"
#include "rules/pick.h"
#include "unit.h"

enum { TABLES = 25, ROLLS = 8000, SIGMAS = 5, MOST_ENTRIES = 6 };

static const char *const ids[] = {"a", "b", "c", "d", "e", NULL};
static struct world *world;

static int make_world(void **state)
{
    static const struct clock clock;
    (void)state;
    world = server_new_world(mudlib_settings_new(), &clock, &(struct seed){0});
    game_define(world, mudlib_features);
    return 0;
}

static int free_world(void **state)
{
    (void)state;
    struct settings *settings = world->settings;
    mudlib_master.unload(world);
    server_free_world(world);
    settings_free(settings);
    return 0;
}

/* `made` holds earlier tables, any of which may be nested, and more than once. */
static struct loot_table *random_table(struct arena *arena, struct stream *dice,
                                       struct loot_table **made, size_t count,
                                       const struct pity *pity)
{
    size_t size = 1 + roll(dice, MOST_ENTRIES);
    struct loot_entry *entries = arena_alloc(arena, size * sizeof *entries);
    for (size_t i = 0; i < size; i++) {
        struct loot_entry *entry = &entries[i];
        entry->weight = WEIGHT_UNIT / 4 + roll(dice, 3UL * WEIGHT_UNIT);
        entry->is_rare = i == 0 || roll(dice, 6) == 0;
        if (count && roll(dice, 3) == 0)
            entry->nested = made[roll(dice, count)];
        else
            entry->id = ids[roll(dice, COUNT_OF(ids))];
        entry->minimum = 1 + (int64_t)roll(dice, 3);
        entry->maximum = entry->minimum + (int64_t)roll(dice, 3);
    }
    return loot_new(world, arena_format(arena, "table %zu", count), entries, size, pity);
}

static double as_double(struct arena *arena, const struct chance *chance)
{
    return strtod(chance_decimal(arena, chance, 12), NULL);
}

/* A counter only makes the rare rolls more regular, so the binomial's spread is bound enough. */
static void assert_near(int64_t count, double chance, int64_t trials)
{
    double gap = (double)count - chance * (double)trials;
    if (gap * gap > SIGMAS * SIGMAS * (double)trials * chance * (1 - chance) + 1)
        fail_msg("%lld of %lld is too far from %f", (long long)count, (long long)trials, chance);
}

static size_t index_of(struct loot_odds odds, const char *id)
{
    for (size_t i = 0; i < odds.count; i++)
        if (odds.results[i].id == id)
            return i;
    fail_msg("the odds do not list '%s'", id ? id : "nothing");
    return 0;
}

static void assert_sums_to_one(struct arena *arena, struct loot_odds odds)
{
    const struct chance *shown = chance_of(arena, 0, 1), *real = shown;
    for (size_t i = 0; i < odds.count; i++) {
        assert_int_equal(index_of(odds, odds.results[i].id), i);
        shown = chance_add(arena, shown, odds.results[i].shown);
        real = chance_add(arena, real, odds.results[i].real);
    }
    assert_string_equal(chance_fraction(arena, shown), "1/1");
    assert_string_equal(chance_fraction(arena, real), "1/1");
}

static void assert_rolls_agree(struct arena *arena, const struct loot_table *table,
                               struct stream *dice)
{
    struct loot_odds odds = loot_odds(arena, table);
    int64_t counts[COUNT_OF(ids)] = {0}, misses = 0, rares = 0;
    assert_sums_to_one(arena, odds);
    for (int i = 0; i < ROLLS; i++) {
        struct drop drop = loot_roll_after(table, misses, dice);
        size_t index = index_of(odds, drop.id);
        counts[index]++;
        if (drop.id)
            assert_in_range(drop.quantity, odds.results[index].fewest, odds.results[index].most);
        rares += drop.is_rare;
        misses = drop.is_rare ? 0 : misses + 1;
        assert_true(!table->has_pity || misses < odds.pity.worst);
    }
    for (size_t i = 0; i < odds.count; i++)
        assert_near(counts[i], as_double(arena, odds.results[i].real), ROLLS);
    if (table->has_pity)
        assert_near(rares, 1 / as_double(arena, odds.pity.mean), ROLLS);
}

TEST(odds_are_those_of_the_roll)
{
    struct stream dice = test_stream();
    struct loot_table *made[TABLES];
    for (size_t i = 0; i < TABLES; i++) {
        made[i] = random_table(arena, &dice, made, i, NULL);
        assert_rolls_agree(arena, made[i], &dice);
    }
}

TEST(odds_with_pity_are_those_of_the_roll)
{
    struct stream dice = test_stream();
    struct loot_table *made[TABLES];
    for (size_t i = 0; i < TABLES; i++) {
        struct pity pity = {.after = (int64_t)roll(&dice, 4)};
        pity.step = i % 3 == 0 ? 0 : WEIGHT_UNIT / 50 + (int64_t)roll(&dice, WEIGHT_UNIT / 4);
        pity.certain = i % 3 == 1 ? 0 : 1 + (int64_t)roll(&dice, 8);
        assert_rolls_agree(arena, random_table(arena, &dice, made, i, &pity), &dice);
        made[i] = random_table(arena, &dice, made, i, NULL);
    }
}

static uint128 listed(const void *weights, size_t index)
{
    return ((const uint128 *)weights)[index];
}

TEST(the_search_picks_what_the_walk_picks)
{
    struct stream dice = test_stream();
    for (int round = 0; round < 300; round++) {
        uint128 weights[40], sums[COUNT_OF(weights)], total = 0;
        size_t count = 1 + roll(&dice, COUNT_OF(weights)), sure = roll(&dice, count);
        /* Small weights meet every boundary and many zeros; large ones pass 64 bits. */
        for (size_t i = 0; i < count; i++) {
            weights[i] = (uint128)(roll(&dice, 3) + (i == sure)) << (round % 2 ? 70 : 0);
            sums[i] = total += weights[i];
        }
        struct stream twin = dice;
        for (int i = 0; i < 30; i++)
            assert_int_equal(pick_by_sums(&dice, sums, count),
                             pick_weighted(&twin, count, listed, weights));
    }
}

TEST(fifty_halves_beside_fifty_twos_come_up_a_fifth_of_the_time)
{
    struct loot_entry entries[100];
    for (size_t i = 0; i < COUNT_OF(entries); i++)
        entries[i] = (struct loot_entry){.id = ids[i / 50],
                                         .weight = i < 50 ? WEIGHT_UNIT / 2 : 2 * WEIGHT_UNIT,
                                         .minimum = 1,
                                         .maximum = 1};
    struct loot_table *table = loot_new(world, "halves", entries, COUNT_OF(entries), NULL);
    struct loot_odds odds = loot_odds(arena, table);
    struct stream dice = test_stream();
    assert_string_equal(chance_percent(arena, odds.results[0].real), "20%");
    assert_string_equal(chance_percent(arena, odds.results[1].real), "80%");
    assert_rolls_agree(arena, table, &dice);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(odds_are_those_of_the_roll),
        UNIT(odds_with_pity_are_those_of_the_roll),
        UNIT(the_search_picks_what_the_walk_picks),
        UNIT(fifty_halves_beside_fifty_twos_come_up_a_fifth_of_the_time),
    };
    return cmocka_run_group_tests(tests, make_world, free_world);
}
