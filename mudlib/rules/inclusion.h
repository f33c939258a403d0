/* The exact chance that an entry is among those that pick_several() picks. */
#pragma once

#include "rules/chance.h"

#include <stddef.h>

enum { INCLUSION_ENTRIES = 100 };

/* Writes a chance for each weight. The weights are above 0 and their total fits 128 bits. Gives up,
 * as soon as it can tell, where there are too many entries, or where the sum would take more than
 * some milliseconds or its fractions more than some 1,200 digits. */
bool inclusion_chances(struct arena *arena, const uint128 *weights, size_t count, size_t picks,
                       const struct chance **chances);
