/* What every object has: how it is named, described and listed. Behaviour goes by variables rather
 * than by class, so a saved thing still works when its blueprint is gone. */
#pragma once

#include "object/object.h"

/* Rooms, daemons and players are not made by cloning. */
bool is_clonable(const struct blueprint *blueprint);
/* A declared key that yields; NIL where the file has taken the name for itself. */
struct value blueprint_key(const struct blueprint *blueprint, const char *key);
/* Such a key as a script may since have set it. Unless the file declares it, a variable of that
 * name is the script's own, and this is NIL. */
struct value thing_key(const struct object *thing, const char *key);
/* One of the world's people: it can be talked to, or be given things. */
bool is_person(const struct blueprint *blueprint);
/* A monster, or a thing with any of the keys that bring one to life, such as `wanders`. */
bool is_animate(const struct blueprint *blueprint);
/* Clones it with its contents, and lets it configure itself. NULL once the transaction is doomed.
 */
struct object *thing_make(struct tx *tx, const char *blueprint);
/* How many make a full stack; at least 1. */
int64_t stack_size(const struct blueprint *blueprint);
/* Whether a script or a wizard may move or destruct it: no player, room, daemon, ticket, or prize
 * that a raffle is keeping. */
bool is_ordinary_thing(struct tx *tx, struct object *thing);

/* Whether nothing but where they came from and where they lie could tell them apart. `other` may be
 * NULL. */
bool things_are_alike(const struct object *thing, const struct object *other);

/* A variable's text with its {settings} filled in, or what the function of that name returns. */
const char *thing_text(struct tx *tx, struct object *thing, const char *name);
/* The same without links, for keeping. */
const char *thing_plain_text(struct tx *tx, struct object *thing, const char *name);
/* "a rusty sword", "Ann". */
const char *thing_short(struct tx *tx, struct object *thing);
/* "the rusty sword", "Ann". */
const char *thing_the(struct tx *tx, struct object *thing);
/* For a thing that has not been made yet. */
const char *blueprint_short(struct tx *tx, const struct blueprint *blueprint);
const char *blueprint_label(struct tx *tx, const struct blueprint *blueprint);
/* With its rarity and state: "a torch (lit, 9m left)". */
const char *thing_label(struct tx *tx, struct object *thing);
const char *thing_counted_label(struct tx *tx, struct object *thing, int64_t count);
/* "damage 5, weight 6": the thing's, or if that is NULL the blueprint's. */
const char *thing_figures(struct tx *tx, const struct blueprint *blueprint,
                          const struct object *thing);
/* The same, from a mapping. */
const char *figures_text(struct tx *tx, struct value numbers);
/* What `look THING` shows. */
const char *thing_describe(struct tx *tx, struct object *thing, struct object *viewer);

/* "a potion" and 3 give "3 potions". */
const char *thing_counted(struct tx *tx, const char *name, int64_t count);
/* The things' labels, with like ones stacked. */
const char **things_counted(struct tx *tx, struct object *const *things, size_t count,
                            size_t *kinds);
