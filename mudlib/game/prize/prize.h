/* Prizes: things that areas declare under an id, made for a raffle or a wizard's grant, and the
 * handing over of anything that is won. */
#pragma once

#include "base/error.h"
#include "loot/loot.h"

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

/* A bonus table's results may have bonuses of their own, but not without end. */
enum { BONUS_DEPTH = 4 };

/* Refuses unless the player could take any results of so many rolls of the loot table. It comes
 * before the roll, or players could fish for a result. */
bool prize_check_table(struct tx *tx, struct object *player, const char *name, int64_t rolls);
/* With a `lead`, such as "Out comes", the player is told what it is. */
bool prize_roll_table(struct tx *tx, struct object *player, const char *name, const char *lead,
                      const char *reason);
/* For a roll that cannot be refused, such as a monster's: what the player cannot take, or has a
 * rule against, falls at their feet. */
bool prize_find_loot(struct tx *tx, struct object *player, const char *name, const char *reason);
bool prize_find_drop(struct tx *tx, struct object *player, struct drop drop, const char *reason);
/* Takes a thing, by leave of its hooks. Loot that was left lying is handed over only now, so its
 * clock starts when somebody first has it. */
bool prize_pick_up(struct tx *tx, struct object *player, struct object *thing, const char *reason);
/* The results and their exact chances, for the player's screen, with their own count of misses. */
void prize_write_odds(struct tx *tx, struct buffer *out, const char *name, struct object *player);
