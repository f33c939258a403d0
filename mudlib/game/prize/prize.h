/* Prizes: things that areas declare under an id, made for a raffle or a wizard's grant, and the
 * handing over of anything that is won. */
#pragma once

#include "base/error.h"
#include "std/game.h"

extern const struct feature prize_feature;

/* From a prize's id to its blueprint's name. */
#define PRIZE_CATALOG "prizes"

/* Reads `id`, `id:amount`, `id*weight` or `id:amount*weight`. Gives a mapping with `prize`,
 * `weight`, and `amount` if one was named; or NIL. */
struct value prize_parse(struct world *world, const char *text, struct error *error);
/* The other way. */
const char *prize_spelling(struct tx *tx, struct value choice);
bool prize_exists(struct world *world, const char *id);

/* Clones it and lets it configure itself. All that describes it is then copied into its own
 * variables, so that no later change to the blueprint changes this one. */
struct object *prize_make(struct tx *tx, struct value choice);

/* Tells its `won` line, runs its `on_claim`, rolls its `bonus` table, and gives the winner what is
 * left of it. A refusal is worded for `asker`. */
bool prize_hand_over(struct tx *tx, const struct object *asker, struct object *winner,
                     struct object *prize, const char *reason);

/* Before the handing over: a prize that lasts a week ends at this time instead. */
void prize_end_week_at(struct tx *tx, struct object *prize, int64_t end);
/* From now until it expires, it is with the winner at every login. */
void prize_make_returning(struct tx *tx, struct object *winner, struct object *prize);

/* Refuses unless the player could take every result of the loot table. It comes before the roll,
 * or players could fish for a result. */
bool prize_check_table(struct tx *tx, struct object *player, const char *table);
bool prize_roll_table(struct tx *tx, struct object *player, const char *table, const char *reason);
/* For a roll that cannot be refused, such as a monster's: what the player cannot take falls at
 * their feet. */
bool prize_find_loot(struct tx *tx, struct object *player, const char *table, const char *reason);
/* A table of the results and their exact chances, for the screen. */
void prize_write_odds(struct tx *tx, struct buffer *out, const char *table, int width);
