/* Places where things grow or are dug. Each player has their own turn at each, and a level in its
 * craft that brings a rising chance of a second roll. */
#pragma once

#include "core/feature.h"

#define NODE_CLASS "harvest/node"

extern const struct feature harvest_feature;
