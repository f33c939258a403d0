#include "rules/pity.h"

#include "private.h"

uint128 pity_whole(const struct pity *pity)
{
    return pity->total * WEIGHT_UNIT;
}

uint128 pity_part(const struct pity *pity, int64_t n)
{
    uint128 whole = pity_whole(pity);
    if (n > PITY_LIMIT || (pity->certain && n >= pity->certain))
        return whole;
    uint128 part = pity->rare * WEIGHT_UNIT +
                   (uint128)pity->step * (uint128)greatest(0, n - pity->after) * pity->total;
    return part < whole ? part : whole;
}

int64_t pity_worst(const struct pity *pity)
{
    for (int64_t n = 1; n <= PITY_LIMIT; n++)
        if (pity_part(pity, n) == pity_whole(pity))
            return n;
    return 0;
}

static void set_miss(mpq_t miss, const struct pity *pity, int64_t n)
{
    fraction_set(miss, pity_whole(pity) - pity_part(pity, n), pity_whole(pity));
}

/* 1 + m1 (1 + m2 (1 + ...)), where m is each roll's chance to miss. It is reduced once, at the end.
 */
static const struct chance *mean_rolls(struct arena *arena, const struct pity *pity, int64_t worst)
{
    mpq_t mean, miss;
    mpq_inits(mean, miss, NULL);
    mpq_set_ui(mean, 1, 1);
    for (int64_t n = worst - 1; n >= 1; n--) {
        set_miss(miss, pity, n);
        mpz_mul(mpq_numref(mean), mpq_numref(mean), mpq_numref(miss));
        mpz_mul(mpq_denref(mean), mpq_denref(mean), mpq_denref(miss));
        mpz_add(mpq_numref(mean), mpq_numref(mean), mpq_denref(mean));
    }
    mpq_clear(miss);
    mpq_canonicalize(mean);
    return chance_take(arena, mean);
}

struct pity_odds pity_odds(struct arena *arena, const struct pity *pity)
{
    struct pity_odds odds = {.worst = pity_worst(pity)};
    odds.mean = mean_rolls(arena, pity, odds.worst);

    /* A percentile is the first roll after which at most one in so many is still waiting. */
    int64_t *const percentiles[] = {&odds.median, &odds.p90, &odds.p99};
    static const unsigned long one_in[] = {2, 10, 100};
    mpz_t waiting, all, scaled;
    mpq_t miss;
    mpz_init_set_ui(waiting, 1);
    mpz_init_set_ui(all, 1);
    mpz_init(scaled);
    mpq_init(miss);
    size_t found = 0;
    for (int64_t n = 1; found < COUNT_OF(one_in); n++) {
        set_miss(miss, pity, n);
        mpz_mul(waiting, waiting, mpq_numref(miss));
        mpz_mul(all, all, mpq_denref(miss));
        for (; found < COUNT_OF(one_in); found++) {
            mpz_mul_ui(scaled, waiting, one_in[found]);
            if (mpz_cmp(scaled, all) > 0)
                break;
            *percentiles[found] = n;
        }
    }
    mpz_clears(waiting, all, scaled, NULL);
    mpq_clear(miss);
    return odds;
}
