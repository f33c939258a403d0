#include "private.h"

#include <assert.h>
#include <string.h>

enum { EXACT_DECIMALS = 4, ROUNDED_DECIMALS = 2 };

/* In lowest terms. Its limbs are the arena's, so GMP may only read it. */
struct chance {
    mpq_t fraction;
};

static void copy_number(struct arena *arena, mpz_ptr copy, mpz_srcptr number)
{
    size_t count = mpz_size(number);
    /* GMP may read one limb of a zero. */
    mp_limb_t *limbs = arena_alloc(arena, (count + 1) * sizeof *limbs);
    memcpy(limbs, mpz_limbs_read(number), count * sizeof *limbs);
    mpz_roinit_n(copy, limbs, (mp_size_t)count);
}

const struct chance *chance_take(struct arena *arena, mpq_t fraction)
{
    struct chance *chance = arena_alloc(arena, sizeof *chance);
    copy_number(arena, mpq_numref(chance->fraction), mpq_numref(fraction));
    copy_number(arena, mpq_denref(chance->fraction), mpq_denref(fraction));
    mpq_clear(fraction);
    return chance;
}

void fraction_set(mpq_t fraction, uint128 part, uint128 whole)
{
    assert(whole > 0);
    mpz_import(mpq_numref(fraction), 1, 1, sizeof part, 0, 0, &part);
    mpz_import(mpq_denref(fraction), 1, 1, sizeof whole, 0, 0, &whole);
    mpq_canonicalize(fraction);
}

const struct chance *chance_of(struct arena *arena, uint128 part, uint128 whole)
{
    mpq_t fraction;
    mpq_init(fraction);
    fraction_set(fraction, part, whole);
    return chance_take(arena, fraction);
}

const struct chance *chance_invert(struct arena *arena, const struct chance *chance)
{
    mpq_t inverse;
    mpq_init(inverse);
    mpq_inv(inverse, chance->fraction);
    return chance_take(arena, inverse);
}

const struct chance *chance_complement(struct arena *arena, const struct chance *chance)
{
    mpq_t rest;
    mpq_init(rest);
    mpq_set_ui(rest, 1, 1);
    mpq_sub(rest, rest, chance->fraction);
    return chance_take(arena, rest);
}

const struct chance *chance_add(struct arena *arena, const struct chance *a, const struct chance *b)
{
    mpq_t sum;
    mpq_init(sum);
    mpq_add(sum, a->fraction, b->fraction);
    return chance_take(arena, sum);
}

const struct chance *chance_multiply(struct arena *arena, const struct chance *a,
                                     const struct chance *b)
{
    mpq_t product;
    mpq_init(product);
    mpq_mul(product, a->fraction, b->fraction);
    return chance_take(arena, product);
}

static const char *digits_of(struct arena *arena, mpz_srcptr number)
{
    return mpz_get_str(arena_alloc(arena, mpz_sizeinbase(number, 10) + 2), 10, number);
}

const char *chance_fraction(struct arena *arena, const struct chance *chance)
{
    return arena_format(arena, "%s/%s", digits_of(arena, mpq_numref(chance->fraction)),
                        digits_of(arena, mpq_denref(chance->fraction)));
}

struct percentage {
    char *text;
    bool exact, extreme; /* extreme: it reads as 0 or as 100 */
};

/* Halves round up. */
static struct percentage round_to(struct arena *arena, const struct chance *chance, int decimals)
{
    mpz_srcptr denominator = mpq_denref(chance->fraction);
    mpz_t certain, units, rest;
    mpz_inits(certain, units, rest, NULL);
    mpz_ui_pow_ui(certain, 10, (unsigned long)decimals + 2);
    mpz_mul(units, certain, mpq_numref(chance->fraction));
    mpz_fdiv_qr(units, rest, units, denominator);
    mpz_mul_2exp(rest, rest, 1);
    mpz_add_ui(units, units, mpz_cmp(rest, denominator) >= 0);
    struct percentage result = {.exact = mpz_sgn(rest) == 0,
                                .extreme = mpz_sgn(units) == 0 || mpz_cmp(units, certain) == 0};

    size_t size = mpz_sizeinbase(units, 10) + (size_t)decimals + 4;
    char *digits = arena_alloc(arena, size);
    int whole = gmp_snprintf(digits, size, "%0*Zd", decimals + 1, units) - decimals;
    result.text = arena_format(arena, "%.*s.%s", whole, digits, digits + whole);
    mpz_clears(certain, units, rest, NULL);
    return result;
}

const char *chance_percent(struct arena *arena, const struct chance *chance)
{
    struct percentage shown = round_to(arena, chance, EXACT_DECIMALS);
    if (shown.exact) {
        int length = (int)strlen(shown.text);
        while (shown.text[length - 1] == '0')
            length--;
        return arena_format(arena, "%.*s%%", length - (shown.text[length - 1] == '.'), shown.text);
    }
    int decimals = ROUNDED_DECIMALS;
    do
        shown = round_to(arena, chance, decimals++);
    while (shown.extreme);
    return arena_format(arena, "%s%s%%", shown.exact ? "" : "about ", shown.text);
}

const char *chance_decimal(struct arena *arena, const struct chance *chance, int decimals)
{
    return round_to(arena, chance_multiply(arena, chance, chance_of(arena, 1, 100)), decimals).text;
}
