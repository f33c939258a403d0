/* The `currencies` of `game { }`. */
#pragma once

#include "builder/declaration.h"

extern const struct key currency_game_keys[];
extern const struct form currency_forms[];
