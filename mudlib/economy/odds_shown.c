#include "economy/odds_shown.h"

#include "base/words.h"
#include "builder/declaration.h"
#include "core/game.h"
#include "core/prose.h"
#include "economy/feature.h"
#include "economy/winning.h"
#include "session/session.h"
#include "text/grammar.h"
#include "text/markup.h"
#include "text/table.h"
#include "world/thing.h"

#include <inttypes.h>
#include <string.h>

/* A longer fraction is exact but unreadable; `tombola odds` prints it whole. */
enum { LONGEST_FRACTION = 24, CHART_ROWS = 10, LONGEST_BAR = 30 };

const char *loot_result_label(struct tx *tx, const struct loot_result *result)
{
    return !result->id        ? "nothing"
           : result->is_value ? result->id
                              : blueprint_label(tx, find_blueprint(tx_world(tx), result->id));
}

/* Several coins come as one heap, so they are shown as its amount. NULL for anything else. */
static const char *amount_of(struct tx *tx, const struct loot_result *result)
{
    const struct blueprint *coin = find_blueprint(tx_world(tx), result->id);
    int64_t each = value_as_int(blueprint_get(coin, "amount")), most;
    enum currency currency;
    if (result->most <= 1 || each < 1 || !checked_multiply(each, result->most, &most) ||
        !currency_parse(tx_world(tx), value_as_text(blueprint_get(coin, "currency")), &currency))
        return NULL;
    if (result->fewest == result->most)
        return currency_amount(tx, currency, most);
    return tx_format(tx, "%s to %s",
                     grammar_big_number(tx_arena(tx), (uint128)each * (uint128)result->fewest),
                     currency_amount(tx, currency, most));
}

const char *loot_result_counted(struct tx *tx, const struct loot_result *result)
{
    const char *name = loot_result_label(tx, result);
    if (result->is_value || !result->id)
        return name;
    const char *amount = amount_of(tx, result);
    if (amount)
        return amount;
    if (result->fewest != result->most)
        return tx_format(tx, "%s (%" PRId64 " to %" PRId64 ")", name, result->fewest, result->most);
    return result->most > 1 ? tx_format(tx, "%s (%" PRId64 ")", name, result->most) : name;
}

const struct loot_table *loot_result_bonus(const struct world *world,
                                           const struct loot_result *result)
{
    if (!result->id || result->is_value)
        return NULL;
    return loot_find(world,
                     value_as_text(blueprint_get(find_blueprint(world, result->id), "bonus")));
}

static void add_rows(struct tx *tx, struct table *rows, struct loot_odds odds, bool with_real,
                     int depth)
{
    struct arena *arena = tx_arena(tx);
    for (size_t i = 0; i < odds.count; i++) {
        const struct loot_result *result = &odds.results[i];
        if (!result->id && depth)
            continue;
        const char *name = loot_result_counted(tx, result);
        table_row(rows, depth ? tx_format(tx, "%*swith it, %s", 2 * depth, "", name) : name,
                  chance_percent(arena, result->shown), chance_fraction(arena, result->shown),
                  with_real ? chance_percent(arena, result->real) : "");
        const struct loot_table *bonus = loot_result_bonus(tx_world(tx), result);
        if (bonus && depth < BONUS_DEPTH)
            add_rows(tx, rows, loot_odds(arena, bonus), with_real, depth + 1);
    }
}

static void add_spoken_bar(struct tx *tx, struct table *rows, int64_t first, int64_t last,
                           double share)
{
    table_row(rows,
              first == last ? tx_format(tx, "Roll %" PRId64, first)
                            : tx_format(tx, "Rolls %" PRId64 " to %" PRId64, first, last),
              share < 0.01 ? "under 1%" : tx_format(tx, "about %.0f%%", 100 * share));
}

/* Only the bars are worked out in floating point. */
static void write_chart(struct tx *tx, struct buffer *out, const struct pity *pity, int64_t worst,
                        struct screen screen)
{
    int64_t span = (worst + CHART_ROWS - 1) / CHART_ROWS;
    double shares[CHART_ROWS] = {0}, waiting = 1, tallest = 0;
    for (int64_t n = 1; n <= worst; n++) {
        double *share = &shares[(n - 1) / span],
               hits = waiting * (double)pity_part(pity, n) / (double)pity_whole(pity);
        waiting -= hits;
        *share += hits;
        tallest = *share > tallest ? *share : tallest;
    }
    struct table *rows = table_new(tx_arena(tx), "rl", 4);
    double longest = (double)least(LONGEST_BAR, greatest(4, screen.width - 18));
    for (int64_t first = 1; first <= worst; first += span) {
        int64_t last = least(first + span - 1, worst);
        if (screen.is_spoken) {
            add_spoken_bar(tx, rows, first, last, shares[(first - 1) / span]);
            continue;
        }
        size_t length = (size_t)(shares[(first - 1) / span] / tallest * longest + 0.5);
        char *bar =
            memset(arena_alloc(tx_arena(tx), length + 2), length ? '#' : '.', length ? length : 1);
        table_row(rows,
                  first == last ? tx_format(tx, "%" PRId64, first)
                                : tx_format(tx, "%" PRId64 "-%" PRId64, first, last),
                  bar);
    }
    buffer_add_text(out, "  On which roll the rare result comes:\n");
    table_show(rows, out, screen);
}

static void write_pity(struct tx *tx, struct buffer *out, const struct loot_table *table,
                       struct pity_odds odds, struct object *player)
{
    struct arena *arena = tx_arena(tx);
    int64_t misses = loot_misses(player, table);
    const struct chance *next =
        chance_of(arena, pity_part(&table->pity, misses + 1), pity_whole(&table->pity));
    const char *mean = chance_fraction(arena, odds.mean);
    buffer_printf(out,
                  "  Each miss counts towards a rare result. It takes %s rolls on average%s; half "
                  "of all players have it by roll %" PRId64 ", 90%% by %" PRId64
                  ", 99%% by %" PRId64 ", and everybody by %" PRId64 ".\n",
                  chance_decimal(arena, odds.mean, 4),
                  strlen(mean) <= LONGEST_FRACTION ? tx_format(tx, " (%s)", mean) : "", odds.median,
                  odds.p90, odds.p99, odds.worst);
    buffer_printf(out, "  You have had %s, so your next chance is %s (%s).\n",
                  grammar_count(arena, misses, "miss"), chance_fraction(arena, next),
                  chance_percent(arena, next));
    write_chart(tx, out, &table->pity, odds.worst, session_screen(player->session));
}

void loot_write_odds(struct tx *tx, struct buffer *out, const char *name, struct object *player)
{
    const struct loot_table *table = loot_find(tx_world(tx), name);
    if (!table) {
        tx_fault(tx, "there is no loot table '%s'", name);
        return;
    }
    struct loot_odds odds = loot_odds(tx_arena(tx), table);
    struct table *rows = table_new(tx_arena(tx), table->has_pity ? "wwww" : "wrr", 2);
    if (table->has_pity) {
        table_row(rows, "", "Shown", "", "Real");
        table_mark_heading(rows);
    }
    add_rows(tx, rows, odds, table->has_pity, 0);
    table_show(rows, out, session_screen(player->session));
    if (table->has_pity)
        write_pity(tx, out, table, odds.pity, player);
}

static void write_titled(struct tx *tx, struct buffer *out, const struct loot_table *table,
                         struct object *player)
{
    if (table->title)
        buffer_printf(out, "%s\n", paint(tx, BOLD, "%s", table->title));
    loot_write_odds(tx, out, table->name, player);
}

bool odds_write_table(struct tx *tx, struct buffer *out, const char *name, struct object *player)
{
    const struct loot_table *table = loot_find(tx_world(tx), name);
    if (table)
        write_titled(tx, out, table, player);
    return table != NULL;
}

void odds_write_family(struct tx *tx, struct buffer *out, const char *topic, struct object *player)
{
    char *start = tx_format(tx, "%s-", topic);
    for (char *space; (space = strchr(start, ' '));)
        *space = '-';
    DICT_EACH (entry, &game_of(tx)->areas.loot_tables) {
        const struct loot_table *table = entry->item;
        if (table->title && words_start_with(tx_format(tx, "%s-", table->name), start))
            write_titled(tx, out, table, player);
    }
}

static void write_named(struct tx *tx, struct buffer *out, struct object *game,
                        struct object *player, struct value entry, bool is_alone)
{
    const char *name = value_as_text(entry.type == VALUE_STRING ? entry : list_item(entry, 0)),
               *title = mapping_text(entry, "title");
    if (!*name) {
        tx_fault(tx, "%s.lua: 'odds' must return the name of a loot table, or a list of them",
                 game->blueprint->name);
        return;
    }
    const struct loot_table *table = loot_find(tx_world(tx), name);
    if (!table) {
        tx_fault(tx, "%s.lua: 'odds' names '%s', and there is no such loot table",
                 game->blueprint->name, name);
        return;
    }
    if (!*title && table->title)
        title = table->title;
    if (!*title)
        title = tx_format(tx, "From %s%s%s", thing_the(tx, game), is_alone ? "" : ": ",
                          is_alone ? "" : name);
    buffer_printf(out, "%s\n", paint(tx, BOLD, "%s", title));
    loot_write_odds(tx, out, name, player);
    if (*mapping_text(entry, "note"))
        buffer_printf(out, "  %s\n", mapping_text(entry, "note"));
}

/* A script names tables and never states their chances, so what is shown is what is rolled. */
void odds_write(struct tx *tx, struct buffer *out, struct object *game, struct object *player,
                const char *topic)
{
    struct value args[] = {object_value(player), text_value(tx, topic)};
    buffer_add_text(out, event_gather(tx, &odds_text, game, args, COUNT_OF(args)));
    struct call call = {.self = game, .args = args, .count = COUNT_OF(args)};
    if (!object_hears(game, &odds_tables) || !object_call(tx, odds_tables.name, &call))
        return;
    if (call.result.type != VALUE_NIL && call.result.type != VALUE_ARRAY)
        write_named(tx, out, game, player, call.result, true);
    for (size_t i = 0; i < array_count(call.result); i++)
        write_named(tx, out, game, player, array_get(call.result, i),
                    array_count(call.result) == 1);
}
