/* An entry of weight w comes before all of a set T of others with the chance w / (w + T's weight).
 * It is picked if it comes before at least m = count - picks others. By inclusion and exclusion,
 * that is the sum of those chances over all T of t >= m entries, each times
 * (-1)^(t - m) * C(t - 1, m - 1). What T leaves out is a set of fewer than `picks` others, and only
 * that set's size and weight matter, so such sets are counted and never listed. */
#include "rules/inclusion.h"

#include "private.h"

#include <stdlib.h>

/* The work is counted in multiplications of one limb. */
enum { TERMS_LIMIT = 10000, BITS_LIMIT = 4096, WORK_LIMIT = 4000000 };

/* So many sets of one size have this weight. `without` counts those that lack a certain entry. */
struct term {
    uint128 weight, sets, without;
    mpz_t part; /* of the common denominator, with the size's factor */
};

/* The terms of one size, lightest first. */
struct layer {
    struct term *terms;
    size_t count;
};

struct sum {
    struct layer layers[INCLUSION_ENTRIES];
    size_t picks, terms;
    mpz_t denominator, scratch;
};

static mpz_srcptr big(struct sum *sum, uint128 number)
{
    mpz_import(sum->scratch, 1, 1, sizeof number, 0, 0, &number);
    return sum->scratch;
}

static uint128 common_divisor(uint128 a, uint128 b)
{
    return b ? common_divisor(b, a % b) : a;
}

/* Adds the sets that are one entry smaller, with that entry put in. */
static void grow(struct layer *layer, struct layer smaller, uint128 weight)
{
    struct layer grown = {alloc((layer->count + smaller.count + 1) * sizeof *grown.terms), 0};
    for (size_t i = 0, k = 0; i < layer->count || k < smaller.count;) {
        uint128 old = i < layer->count ? layer->terms[i].weight : ~(uint128)0,
                new = k < smaller.count ? smaller.terms[k].weight + weight : ~(uint128)0;
        struct term *term = &grown.terms[grown.count++];
        term->weight = old < new ? old : new;
        term->sets =
            (old <= new ? layer->terms[i++].sets : 0) + (new <= old ? smaller.terms[k++].sets : 0);
    }
    free(layer->terms);
    *layer = grown;
}

static bool count_sets(struct sum *sum, const uint128 *weights, size_t count)
{
    sum->layers[0] = (struct layer){alloc(sizeof(struct term)), 1};
    sum->layers[0].terms[0].sets = sum->terms = 1;
    for (size_t i = 0; i < count && sum->terms <= TERMS_LIMIT; i++) {
        for (size_t size = sum->picks - 1; size > 0; size--) {
            sum->terms -= sum->layers[size].count;
            grow(&sum->layers[size], sum->layers[size - 1], weights[i]);
            sum->terms += sum->layers[size].count;
        }
    }
    return sum->terms <= TERMS_LIMIT;
}

#define TERMS_EACH(term, size, sum)                                                                \
    for (size_t size = 0; size < (sum)->picks; size++)                                             \
        for (struct term *term = (sum)->layers[size].terms;                                        \
             term < (sum)->layers[size].terms + (sum)->layers[size].count; term++)

static bool find_denominator(struct sum *sum, uint128 total, size_t groups)
{
    mpz_set_ui(sum->denominator, 1);
    TERMS_EACH (term, size, sum) {
        mpz_lcm(sum->denominator, sum->denominator, big(sum, total - term->weight));
        if (mpz_sizeinbase(sum->denominator, 2) > BITS_LIMIT ||
            groups * sum->terms * (mpz_size(sum->denominator) + 4) > WORK_LIMIT)
            return false;
    }
    return true;
}

static void find_parts(struct sum *sum, uint128 total, size_t count)
{
    TERMS_EACH (term, size, sum) {
        mpz_init(term->part);
        mpz_divexact(term->part, sum->denominator, big(sum, total - term->weight));
        mpz_bin_uiui(sum->scratch, count - size - 2, count - sum->picks - 1);
        mpz_mul(term->part, term->part, sum->scratch);
        if ((sum->picks - 1 - size) % 2)
            mpz_neg(term->part, term->part);
    }
}

static const struct chance *chance_for(struct arena *arena, struct sum *sum, uint128 weight)
{
    mpq_t chance;
    mpq_init(chance);
    for (size_t size = 0; size < sum->picks; size++) {
        struct layer layer = sum->layers[size],
                     smaller = size ? sum->layers[size - 1] : (struct layer){0};
        for (size_t i = 0, k = 0; i < layer.count; i++) {
            struct term *term = &layer.terms[i];
            while (k < smaller.count && smaller.terms[k].weight + weight < term->weight)
                k++;
            bool may_have_it =
                k < smaller.count && smaller.terms[k].weight + weight == term->weight;
            term->without = term->sets - (may_have_it ? smaller.terms[k].without : 0);
            mpz_addmul(mpq_numref(chance), term->part, big(sum, term->without));
        }
    }
    mpz_mul(mpq_numref(chance), mpq_numref(chance), big(sum, weight));
    mpq_set_den(chance, sum->denominator);
    mpq_canonicalize(chance);
    return chance_take(arena, chance);
}

static size_t first_alike(const uint128 *weights, size_t index)
{
    size_t first = 0;
    while (weights[first] != weights[index])
        first++;
    return first;
}

bool inclusion_chances(struct arena *arena, const uint128 *weights, size_t count, size_t picks,
                       const struct chance **chances)
{
    if (picks >= count || !picks) {
        for (size_t i = 0; i < count; i++)
            chances[i] = chance_of(arena, picks > 0, 1);
        return true;
    }
    if (count > INCLUSION_ENTRIES)
        return false;
    uint128 reduced[INCLUSION_ENTRIES], divisor = 0, total = 0;
    size_t groups = 0;
    for (size_t i = 0; i < count; i++)
        divisor = common_divisor(weights[i], divisor);
    for (size_t i = 0; i < count; i++) {
        total += reduced[i] = weights[i] / divisor;
        groups += first_alike(weights, i) == i;
    }
    struct sum sum = {.picks = picks};
    mpz_inits(sum.denominator, sum.scratch, NULL);
    bool is_cheap = count_sets(&sum, reduced, count) && find_denominator(&sum, total, groups);
    if (is_cheap) {
        find_parts(&sum, total, count);
        for (size_t i = 0; i < count; i++) {
            size_t first = first_alike(weights, i);
            chances[i] = first < i ? chances[first] : chance_for(arena, &sum, reduced[i]);
        }
        TERMS_EACH (term, size, &sum)
            mpz_clear(term->part);
    }
    for (size_t size = 0; size < picks; size++)
        free(sum.layers[size].terms);
    mpz_clears(sum.denominator, sum.scratch, NULL);
    return is_cheap;
}
