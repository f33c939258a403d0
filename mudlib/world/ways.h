/* Exits that scripts make, and sending players through exits. */
#pragma once

#include "core/feature.h"

extern const struct feature ways_feature;
