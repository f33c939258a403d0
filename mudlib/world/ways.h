/* What scripts may do with exits and doors. */
#pragma once

#include "core/feature.h"

extern const struct feature ways_feature;
