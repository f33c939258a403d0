/* The commands that work anywhere, as a feature. Each is a file in player/ or wizard/. */
#pragma once

#include "std/game.h"

extern const struct feature cmds_feature;
