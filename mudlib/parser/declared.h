/* The commands and actions that areas declare, and the parser's part in the game. */
#pragma once

#include "core/feature.h"

extern const struct feature parser_feature;
