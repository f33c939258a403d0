/* What every object has: how it is named, described and listed. Behaviour goes by variables rather
 * than by class, so a saved thing still works when its blueprint is gone. */
#pragma once

#include "std/game.h"

extern const struct blueprint_class thing_class;

/* Rooms, daemons and players are not made by cloning. */
bool is_clonable(const struct blueprint *blueprint);
/* Whether a script or a wizard may move or destruct it: no player, room, daemon, ticket, or prize
 * that a raffle is keeping. */
bool is_ordinary_thing(struct tx *tx, struct object *thing);

/* A variable's text with its {settings} filled in, or what the function of that name returns. */
const char *thing_text(struct tx *tx, struct object *thing, const char *name);
/* "a rusty sword", "Ann". */
const char *thing_short(struct tx *tx, struct object *thing);
/* "the rusty sword", "Ann". */
const char *thing_the(struct tx *tx, struct object *thing);
/* What `look THING` shows. */
const char *thing_describe(struct tx *tx, struct object *thing, struct object *viewer);

/* The things' shorts, with like ones counted together: "3 potions". */
const char **things_counted(struct tx *tx, struct object *const *things, size_t count,
                            size_t *kinds);
