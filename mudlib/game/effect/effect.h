/* Effects: poison, blessings and the like, which a player or a monster bears until a time on the
 * wall clock. The bearer keeps only each one's id and deadline. What it does is always looked up in
 * the areas, so an update changes it, and nothing of it is left once it ends. */
#pragma once

#include "core/feature.h"

extern const struct feature effect_feature;
