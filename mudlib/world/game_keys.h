/* What `game { }` says of the game's name and places. world/room.h has the places. */
#pragma once

#include "core/key.h"

extern const struct key world_game_keys[];

/* Plain text, without controls. */
const char *game_name(const struct world *world);
/* Whether it starts where the stock game does, and so is that game or has grown from it. */
bool game_is_stock(const struct world *world);
/* Whether `villagename` means anything here: in another game, only once somebody has set it. */
bool game_has_village(const struct world *world);
