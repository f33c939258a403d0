/* Exact chances: fractions of any size, and how they are shown. They live in the arena and never
 * change. */
#pragma once

#include "base/arena.h"
#include "base/checked.h"

struct chance;

/* The whole is above 0. */
const struct chance *chance_of(struct arena *arena, uint128 part, uint128 whole);
const struct chance *chance_add(struct arena *arena, const struct chance *a,
                                const struct chance *b);
const struct chance *chance_multiply(struct arena *arena, const struct chance *a,
                                     const struct chance *b);

/* One over it; it is above 0. */
const struct chance *chance_invert(struct arena *arena, const struct chance *chance);
/* One less it. */
const struct chance *chance_complement(struct arena *arena, const struct chance *chance);

/* Rounded: "62.2973". */
const char *chance_decimal(struct arena *arena, const struct chance *chance, int decimals);
/* In lowest terms: "49/200", "1/1", "0/1". */
const char *chance_fraction(struct arena *arena, const struct chance *chance);
/* "24.5%" where four decimals are enough to be exact; otherwise "about 33.33%", with as many
 * decimals as keep a possible thing from reading 0% and an uncertain one from reading 100%. */
const char *chance_percent(struct arena *arena, const struct chance *chance);
