#include "rules/inclusion.h"
#include "unit.h"

/* Follows every order of picks. */
static void try_all(struct arena *arena, uint128 *weights, size_t count, size_t picks,
                    const struct chance *so_far, const struct chance **chances)
{
    uint128 total = 0;
    for (size_t i = 0; i < count; i++)
        total += weights[i];
    for (size_t i = 0; picks && i < count; i++) {
        uint128 weight = weights[i];
        if (!weight)
            continue;
        const struct chance *here = chance_multiply(arena, so_far, chance_of(arena, weight, total));
        chances[i] = chance_add(arena, chances[i], here);
        weights[i] = 0;
        try_all(arena, weights, count, picks - 1, here, chances);
        weights[i] = weight;
    }
}

TEST(the_chances_are_those_of_trying_every_order)
{
    static const uint64_t ranges[] = {1, 3, 10, 1000, 1000000000000000};
    struct stream stream = test_stream();
    for (size_t trial = 0; trial < 60; trial++) {
        size_t count = 1 + trial % 6;
        uint128 weights[6];
        for (size_t i = 0; i < count; i++)
            weights[i] = 1 + stream_below(&stream, ranges[trial % 5]);
        for (size_t picks = 1; picks <= count; picks++) {
            const struct chance *fast[6], *slow[6];
            for (size_t i = 0; i < count; i++)
                slow[i] = chance_of(arena, 0, 1);
            try_all(arena, weights, count, picks, chance_of(arena, 1, 1), slow);
            assert_true(inclusion_chances(arena, weights, count, picks, fast));
            for (size_t i = 0; i < count; i++)
                assert_string_equal(chance_fraction(arena, fast[i]),
                                    chance_fraction(arena, slow[i]));
        }
    }
}

TEST(in_the_largest_pools_they_add_up_to_the_places)
{
    static const struct {
        size_t kinds, picks;
        const char *sum;
    } cases[] = {{1, 50, "50/1"}, {2, 99, "99/1"}, {5, 50, "50/1"}, {100, 5, "5/1"}};
    for (size_t k = 0; k < sizeof cases / sizeof *cases; k++) {
        uint128 weights[INCLUSION_ENTRIES];
        const struct chance *chances[INCLUSION_ENTRIES], *sum = chance_of(arena, 0, 1);
        for (size_t i = 0; i < INCLUSION_ENTRIES; i++)
            weights[i] = (uint128)(1 + i % cases[k].kinds) * 1000000;
        assert_true(inclusion_chances(arena, weights, INCLUSION_ENTRIES, cases[k].picks, chances));
        for (size_t i = 0; i < INCLUSION_ENTRIES; i++)
            sum = chance_add(arena, sum, chances[i]);
        assert_string_equal(chance_fraction(arena, sum), cases[k].sum);
    }
}

TEST(a_costly_pool_is_given_up_but_never_with_one_place_or_all)
{
    struct stream stream = test_stream();
    uint128 weights[INCLUSION_ENTRIES];
    const struct chance *chances[INCLUSION_ENTRIES];
    for (size_t i = 0; i < INCLUSION_ENTRIES; i++)
        weights[i] = 1 + stream_below(&stream, 1000000000000000);
    for (size_t picks = 1; picks <= INCLUSION_ENTRIES; picks++)
        assert_int_equal(inclusion_chances(arena, weights, INCLUSION_ENTRIES, picks, chances),
                         picks == 1 || picks == INCLUSION_ENTRIES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(the_chances_are_those_of_trying_every_order),
        UNIT(in_the_largest_pools_they_add_up_to_the_places),
        UNIT(a_costly_pool_is_given_up_but_never_with_one_place_or_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
