#include "rules/chance.h"
#include "unit.h"

TEST(fractions_are_exact_and_in_lowest_terms)
{
    const struct chance *shell = chance_of(arena, 2, 100), *none = chance_of(arena, 0, 7);
    const struct chance *gem =
        chance_multiply(arena, chance_of(arena, 49, 50), chance_of(arena, 1, 4));
    assert_string_equal(chance_fraction(arena, gem), "49/200");
    assert_string_equal(chance_fraction(arena, chance_add(arena, gem, shell)), "53/200");
    assert_string_equal(chance_fraction(arena, chance_add(arena, none, none)), "0/1");
    assert_string_equal(chance_fraction(arena, chance_of(arena, 9, 9)), "1/1");

    const struct chance *tiny = chance_of(arena, 1, (uint128)1 << 64);
    assert_string_equal(chance_fraction(arena, chance_multiply(arena, tiny, tiny)),
                        "1/340282366920938463463374607431768211456");
}

TEST(a_percentage_never_overstates_certainty)
{
    static const struct {
        uint64_t part, whole;
        const char *text;
    } cases[] = {
        {0, 1, "0%"},
        {1, 1, "100%"},
        {1, 10, "10%"},
        {49, 200, "24.5%"},
        {1, 1000000, "0.0001%"},
        {1, 10000000, "0.00001%"},
        {1, 3, "about 33.33%"},
        {2, 3, "about 66.67%"},
        {1, 3000000, "about 0.00003%"},
        {2999999, 3000000, "about 99.99997%"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(chance_percent(arena, chance_of(arena, cases[i].part, cases[i].whole)),
                            cases[i].text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(fractions_are_exact_and_in_lowest_terms),
        UNIT(a_percentage_never_overstates_certainty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
