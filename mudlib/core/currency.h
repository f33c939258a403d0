/* What a purse can hold: experience, turns, and the money that `game { }` lists. economy/purse.h
 * moves it. A number means a currency only until the next update, so whatever is saved or waits
 * keeps the name. */
#pragma once

#include "object/object.h"

enum { MONEY_LIMIT = 16 };
/* The currencies that the game lists follow from FIRST_MONEY, in its order. */
enum currency { EXP, TURNS, FIRST_MONEY, CURRENCIES = FIRST_MONEY + MONEY_LIMIT };

#define CURRENCIES_EACH(each, world)                                                               \
    for (enum currency each = EXP; each < currencies_end(world); each++)

/* The first currency of a game that names none, and what a save means where it names none. */
#define DEFAULT_CURRENCY "gold"
/* A player's variable: the names of those of their variables that hold a game's own currencies. */
#define PURSE_NAMES "__purse"

struct currency_terms {
    const char *name, *one, *many;
    int64_t start;
    struct value aliases; /* lent */
};

/* Leaves only experience and turns. */
void currencies_clear(struct world *world);
void currencies_add(struct world *world, const struct currency_terms *terms);
void currencies_set_defaults(struct world *world);
/* One past the last. */
enum currency currencies_end(const struct world *world);
/* "gold, gems or shells", from that one on. */
const char *currencies_list(struct arena *arena, const struct world *world, enum currency first);

/* The variable that holds it: "gold". */
const char *currency_name(const struct world *world, enum currency currency);
/* The same, where there is only a player to ask. */
const char *currency_name_for(const struct object *player, enum currency currency);
struct currency_terms currency_terms(const struct world *world, enum currency currency);
/* The words that mean it, which are the `names` of a heap of it. */
struct value currency_words_new(const struct currency_terms *terms);
/* As people type it: "gem", "coins", "experience". */
bool currency_parse(const struct world *world, const char *word, enum currency *currency);
/* By its name alone. */
bool currency_find(const struct world *world, const char *name, enum currency *currency);
/* "1 gem", "2,000 gold". */
const char *currency_amount(struct tx *tx, enum currency currency, int64_t amount);
/* The same for a name, which the game may no longer have. */
const char *currency_named_amount(struct tx *tx, const char *name, int64_t amount);
/* Whether it is something that one can hand over. */
bool currency_is_tangible(enum currency currency);

/* The name of the default currency that the word means, or NULL. */
const char *default_currency_name(const char *word);
/* Whether a player's variable is a currency, in this game or an earlier one. It needs no areas:
 * the default names always are, and the player's own variables list the rest. */
bool purse_has_name(struct value variables, const char *name);
