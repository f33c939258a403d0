/* Rooms, things, and the bodies of players. */
#pragma once

#include "core/feature.h"

extern const struct feature world_feature;
extern const struct script_function world_functions[];
