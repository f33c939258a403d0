/* Words before and after a player's name. The right to set them is a prize, which setting uses up.
 * A pretitle takes over that prize's deadline; a title stays. */
#pragma once

#include "core/feature.h"

extern const struct feature title_feature;
