/* A player's health and level. Only somebody who is hurt or tired has a timer, so an idle player
 * costs nothing. */
#pragma once

#include "object/object.h"

#define MONSTER_CLASS "combat/monster"

/* One above the game's top is kept, but counts as the top. */
int64_t living_level(const struct tx *tx, const struct object *player);

/* `gauge` is "hp" or "gp". */
int64_t living_most(const struct object *player, const char *gauge);
/* Up to the maximum; returns how much it rose. */
int64_t living_restore(struct tx *tx, struct object *player, const char *gauge, int64_t amount);
/* Down to 0 at the lowest. It then mends by itself. */
void living_drain(struct tx *tx, struct object *player, const char *gauge, int64_t amount);
void living_start_mending(struct tx *tx, struct object *player);
/* The same, for a gauge that is about to change. */
void living_mend_soon(struct tx *tx, struct object *player);
/* A player's call_out. */
bool living_mend(struct tx *tx, struct call *call);

/* Whom a player or a monster is fighting. A foe that has gone elsewhere does not count. */
struct object *living_foe(const struct tx *tx, const struct object *living);
