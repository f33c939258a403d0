/* Crafts, which scripts name and players practise. What a level is good for is the script's. */
#pragma once

#include "core/feature.h"

extern const struct feature crafts_feature;
