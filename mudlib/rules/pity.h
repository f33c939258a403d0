/* Bad-luck protection: a chance that rises with each miss, and its exact consequences. */
#pragma once

#include "rules/chance.h"

/* Weights and steps are kept as whole billionths, so that decimals are exact. */
enum { WEIGHT_UNIT = 1000000000, PITY_LIMIT = 10000 };

/* The total is below 2^80, and the step at most one unit. */
struct pity {
    uint128 rare, total; /* weights */
    int64_t after, step;
    int64_t certain; /* 0 for none */
};

/* The chance on the n-th roll since the last rare result is pity_part() out of pity_whole(). */
uint128 pity_whole(const struct pity *pity);
uint128 pity_part(const struct pity *pity, int64_t n);
/* The first roll that cannot miss; 0 if none does within PITY_LIMIT. */
int64_t pity_worst(const struct pity *pity);

struct pity_odds {
    const struct chance *mean; /* of the number of rolls; so not really a chance */
    int64_t median, p90, p99, worst;
};

/* It must have a worst case. */
struct pity_odds pity_odds(struct arena *arena, const struct pity *pity);
