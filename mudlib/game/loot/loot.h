/* Loot tables: weighted entries, each a blueprint, another table, or nothing. The odds that players
 * are shown are worked out from the very table that is rolled. */
#pragma once

#include "rules/chance.h"
#include "std/game.h"

/* Weights are kept as whole billionths, so that decimals are exact. */
enum { WEIGHT_UNIT = 1000000000 };

/* The catalog of tables. Each is an array of mappings with a `weight`, and an `id` with `minimum`
 * and `maximum`, or a `table`, or neither. No table includes itself. */
#define LOOT_CATALOG "loot"

bool loot_exists(struct world *world, const char *table);

struct drop {
    const char *id; /* NULL for nothing */
    int64_t quantity;
};

struct drop loot_roll(struct world *world, const char *table, struct stream *dice);

struct loot_odds {
    const char *id; /* NULL for nothing */
    int64_t most;   /* the largest quantity */
    const struct chance *chance;
};

/* Every result, with nested tables opened out and repeats added up. */
struct loot_odds *loot_odds(struct tx *tx, const char *table, size_t *count);
