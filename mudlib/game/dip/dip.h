/* Elias's Lucky Dip: a few tries a day at two boxes of wrapped prizes. The rules are here; the
 * boxes are loot tables, and every word that Elias says is in the stand's `lines`. */
#pragma once

#include "core/feature.h"

extern const struct feature dip_feature;
