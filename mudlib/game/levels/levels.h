/* Experience brings levels, and each level more hit points and guild points. */
#pragma once

#include "core/feature.h"

extern const struct feature levels_feature;
