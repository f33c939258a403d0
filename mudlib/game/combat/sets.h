/* Set bonuses. Each piece has its blueprint's name in `piece`, and the whole set in `set`: a
 * mapping with `name`, `pieces`, and `steps`, each with a count of `pieces` and its figures. Like
 * all gear's bonuses they are added up when needed, so they go when a piece does. */
#pragma once

#include "object/object.h"

/* What the sets that a player has in use add to a figure. */
int64_t sets_bonus(const struct object *player, const char *figure);
/* The steps of the piece's set, how far the player is, and what is missing. */
const char *set_describe(struct tx *tx, const struct object *player, const struct object *piece);
