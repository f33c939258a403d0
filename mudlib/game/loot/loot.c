#include "loot/loot.h"

#include "rules/pick.h"

#include <string.h>

static struct value entries_of(struct world *world, const char *table)
{
    return mapping_get(world_catalog(world, LOOT_CATALOG), table);
}

bool loot_exists(struct world *world, const char *table)
{
    return array_count(entries_of(world, table)) > 0;
}

static uint128 weight_of(const void *entries, size_t index)
{
    return (uint128)mapping_int(array_get(*(const struct value *)entries, index), "weight");
}

struct drop loot_roll(struct world *world, const char *table, struct stream *dice)
{
    struct value entries = entries_of(world, table);
    struct value entry =
        array_get(entries, pick_weighted(dice, array_count(entries), weight_of, &entries));
    if (*mapping_text(entry, "table"))
        return loot_roll(world, mapping_text(entry, "table"), dice);
    if (!*mapping_text(entry, "id"))
        return (struct drop){0};
    int64_t minimum = mapping_int(entry, "minimum"), maximum = mapping_int(entry, "maximum");
    return (struct drop){mapping_text(entry, "id"),
                         minimum == maximum ? minimum : stream_between(dice, minimum, maximum)};
}

struct tally {
    struct value positions; /* by id */
    struct buffer *odds;
};

static void add_result(struct tx *tx, struct tally tally, struct value entry,
                       const struct chance *chance)
{
    const char *id = mapping_text(entry, "id");
    struct value position = mapping_get(tally.positions, id);
    if (position.type == VALUE_NIL) {
        mapping_set_take(tally.positions, id, value_int((int64_t)mapping_count(tally.positions)));
        struct loot_odds fresh = {*id ? id : NULL, mapping_int(entry, "maximum"), chance};
        buffer_add(tally.odds, &fresh, sizeof fresh);
        return;
    }
    struct loot_odds *odds = (struct loot_odds *)tally.odds->data + value_as_int(position);
    odds->most = greatest(odds->most, mapping_int(entry, "maximum"));
    odds->chance = chance_add(tx_arena(tx), odds->chance, chance);
}

static void open_out(struct tx *tx, struct tally tally, const char *table,
                     const struct chance *reached)
{
    struct arena *arena = tx_arena(tx);
    struct value entries = entries_of(tx_world(tx), table);
    uint128 total = 0;
    for (size_t i = 0; i < array_count(entries); i++)
        total += weight_of(&entries, i);
    for (size_t i = 0; i < array_count(entries); i++) {
        struct value entry = array_get(entries, i);
        const struct chance *chance =
            chance_multiply(arena, reached, chance_of(arena, weight_of(&entries, i), total));
        if (*mapping_text(entry, "table"))
            open_out(tx, tally, mapping_text(entry, "table"), chance);
        else
            add_result(tx, tally, entry, chance);
    }
}

struct loot_odds *loot_odds(struct tx *tx, const char *table, size_t *count)
{
    struct tally tally = {tx_hold_take(tx, mapping_new()), tx_buffer(tx)};
    open_out(tx, tally, table, chance_of(tx_arena(tx), 1, 1));
    *count = mapping_count(tally.positions);
    return (struct loot_odds *)tally.odds->data;
}
