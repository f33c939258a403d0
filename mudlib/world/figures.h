/* What `game { }` says of players' bodies and of things: slots, rarities, the figures that a player
 * starts with, and the experience that each level takes. */
#pragma once

#include "core/feature.h"

extern const struct feature figures_feature;

/* `gauge` is "hp" or "gp". */
int64_t starting_gauge(const struct world *world, const char *gauge);

int64_t top_level(const struct world *world);
/* Of a level from 2 to the top. */
int64_t exp_for_level(const struct world *world, int64_t level);
int64_t level_for(const struct world *world, int64_t exp);

/* Met by a game in which there is anything to fight; and anything that brings experience. */
extern const struct need monsters_need, levels_need;
