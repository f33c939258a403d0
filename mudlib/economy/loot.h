/* Loot tables: weighted entries, each a blueprint or a value, another table, or nothing. The odds
 * that players are shown are worked out from the very table that is rolled. */
#pragma once

#include "core/currency.h"
#include "rules/pity.h"

enum { LOOT_NESTING_LIMIT = 32 };

struct loot_entry {
    const char *id; /* a blueprint, or a value's label; with no `nested` either, it is nothing */
    struct value value; /* or NIL. Whole numbers from `minimum` to `maximum`, if those differ */
    struct loot_table *nested;
    uint128 weight;
    int64_t minimum, maximum;
    bool is_rare;
};

/* Some of a table's entries, ready to be picked from. */
struct loot_part {
    const struct loot_entry **entries;
    uint128 *sums;
    size_t count;
};

/* The most that one roll can bring, which a player must have room for. */
struct loot_needs {
    bool is_known;
    int64_t weight, things, currencies[CURRENCIES];
};

struct loot_table {
    const char *name, *title;    /* the title may be NULL */
    bool has_things, has_values; /* never both */
    struct loot_part all, rare, common;
    struct pity pity;
    bool has_pity;
    int depth;
    struct loot_needs needs; /* worked out when first wanted */
};

/* The entries have weights above 0, and live as long as the game. `pity` may be NULL; its weights
 * are filled in here. The table is not yet known by its name. */
struct loot_table *loot_new(struct world *world, const char *name, const struct loot_entry *entries,
                            size_t count, const struct pity *pity);
void loot_register(struct world *world, struct loot_table *table);
struct loot_table *loot_find(const struct world *world, const char *name);
/* The same, with a fault if there is none, or if it has values and so cannot give things. */
struct loot_table *loot_need(struct tx *tx, const char *name);
#define HAS_VALUES "is a table of values, for pick(), and gives no things"
#define HAS_THINGS "is a table of things, and pick() needs entries with a value"

struct drop {
    const char *id; /* NULL for nothing */
    int64_t quantity;
    bool is_rare;
    struct value value; /* lent */
};

/* By the weights alone. */
struct drop loot_roll(const struct loot_table *table, struct stream *dice);
/* With bad-luck protection, after so many misses. */
struct drop loot_roll_after(const struct loot_table *table, int64_t misses, struct stream *dice);
/* The same, keeping the player's count in the transaction that gives the reward. */
struct drop loot_roll_for(struct tx *tx, struct object *player, const struct loot_table *table);
int64_t loot_misses(struct object *player, const struct loot_table *table);

struct loot_result {
    const char *id;       /* NULL for nothing */
    int64_t fewest, most; /* its quantity */
    const struct chance *shown, *real;
    bool is_value;           /* then `id` is its label */
    bool is_rare, is_common; /* for the table's pity; both, if it comes by entries of each kind */
};

/* Every result, with nested tables opened out and repeats added up. */
struct loot_odds {
    struct loot_result *results;
    size_t count;
    struct pity_odds pity; /* if the table has it */
};

struct loot_odds loot_odds(struct arena *arena, const struct loot_table *table);
