/* Eating and drinking. What heals or is `edible` is used up, unless it is `fixed`; a thing that has
 * only the hook, such as a flask of many sips, lasts until that destructs it. */
#pragma once

#include "core/feature.h"

extern const struct feature food_feature;
