/* The standard objects and daemons, as a feature. It comes before all others. */
#pragma once

#include "std/game.h"

extern const struct feature std_feature;
