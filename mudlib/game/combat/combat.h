/* Monsters, fights, abilities and hunting. A fight runs on a timer of the monster's: each round,
 * the players who are fighting it strike, and then it strikes back. Nothing of a fight is saved but
 * its results. */
#pragma once

#include "core/feature.h"

extern const struct feature combat_feature;
