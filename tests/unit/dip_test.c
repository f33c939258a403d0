/* The Lucky Dip's tables as they stand in areas/: what they promise, and what they give. */
#include "builder/builder.h"
#include "cli/master.h"
#include "core/game.h"
#include "economy/loot.h"
#include "unit.h"

enum { ROLLS = 100000, SIGMAS = 4 };

struct result {
    const char *id; /* "" for nothing */
    int64_t part, whole;
};

struct table {
    const char *name;
    size_t count;
    struct result results[5];
};

static const struct table tables[] = {
    {"dip-small",
     5,
     {{"village/dip/shell", 1, 50},
      {"village/dip/gem", 49, 200},
      {"village/dip/gold", 49, 200},
      {"village/dip/toy", 49, 200},
      {"village/dip/cookie", 49, 200}}},
    {"dip-large",
     5,
     {{"village/dip/shell", 1, 25},
      {"village/dip/gem", 6, 25},
      {"village/dip/gold", 6, 25},
      {"village/dip/toy", 6, 25},
      {"village/dip/cookie", 6, 25}}},
    {"dip-cookie", 2, {{"village/dip/turn", 1, 4}, {"", 3, 4}}},
};

static int load_areas(void **state)
{
    static const struct clock clock;
    struct settings *settings = mudlib_settings_new();
    struct world *world = server_new_world(settings, &clock, &(struct seed){0});
    struct findings findings = {0};
    game_define(world, mudlib_features);
    struct error error;
    if (!settings_set(settings, FROM_FLAG, "areas", STOCK_AREAS, &error) ||
        !builder_load(world, &findings, &error))
        fail_msg("%s", error.text);
    assert_string_equal(buffer_text(&findings.problems), "");
    findings_free(&findings);
    *state = world;
    return 0;
}

static int unload_areas(void **state)
{
    struct world *world = *state;
    struct settings *settings = world->settings;
    mudlib_master.unload(world);
    server_free_world(world);
    settings_free(settings);
    return 0;
}

static size_t index_of(const struct table *table, const char *id)
{
    for (size_t i = 0; i < table->count; i++)
        if (strcmp(table->results[i].id, id ? id : "") == 0)
            return i;
    fail_msg("%s should not give '%s'", table->name, id ? id : "");
    return 0;
}

/* Whether the count lies within SIGMAS standard deviations of the binomial mean. */
static bool is_likely(int64_t count, struct result result)
{
    int64_t miss = count * result.whole - ROLLS * result.part;
    return miss * miss <= SIGMAS * SIGMAS * ROLLS * result.part * (result.whole - result.part);
}

static void each_result_comes_as_often_as_promised(void **state)
{
    struct stream dice = test_stream();
    for (const struct table *table = tables; table < tables + COUNT_OF(tables); table++) {
        int counts[COUNT_OF(table->results)] = {0};
        for (int i = 0; i < ROLLS; i++)
            counts[index_of(table, loot_roll(loot_find(*state, table->name), &dice).id)]++;
        for (size_t i = 0; i < table->count; i++)
            if (!is_likely(counts[i], table->results[i]))
                fail_msg("%s gave '%s' %d times in %d", table->name, table->results[i].id,
                         counts[i], ROLLS);
    }
}

TEST(the_margin_would_show_a_box_that_is_slightly_off)
{
    struct result shell = tables[0].results[0];
    assert_true(is_likely(ROLLS / 50, shell));
    assert_false(is_likely(ROLLS / 45, shell));
    assert_false(is_likely(ROLLS / 55, shell));
}

static void the_odds_are_the_exact_fractions(void **state)
{
    struct tx *tx = tx_begin(*state);
    for (const struct table *table = tables; table < tables + COUNT_OF(tables); table++) {
        struct loot_odds found = loot_odds(tx_arena(tx), loot_find(*state, table->name));
        const struct loot_result *odds = found.results;
        assert_int_equal(found.count, table->count);
        for (size_t i = 0; i < found.count; i++) {
            struct result result = table->results[i];
            assert_int_equal(index_of(table, odds[i].id), i);
            assert_string_equal(chance_fraction(tx_arena(tx), odds[i].real),
                                tx_format(tx, "%d/%d", (int)result.part, (int)result.whole));
        }
    }
    tx_end(tx);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(each_result_comes_as_often_as_promised),
        UNIT(the_margin_would_show_a_box_that_is_slightly_off),
        UNIT(the_odds_are_the_exact_fractions),
    };
    return cmocka_run_group_tests(tests, load_areas, unload_areas);
}
