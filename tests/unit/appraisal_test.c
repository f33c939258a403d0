/* An appraiser's ranges, over seeded values of every size. */
#include "rules/appraisal.h"
#include "unit.h"

enum { CASES = 400, SMALL_VALUES = 300, SUBJECTS = 2000 };

/* Every order of magnitude is as likely as any other. */
static int64_t any_value(struct stream *dice)
{
    return stream_between(dice, 1, INT64_MAX >> roll(dice, 63));
}

static struct estimate range_for(uint64_t subject, int64_t value, int64_t skill)
{
    struct seed seed = counting_seed();
    return appraise(&seed, subject, value, skill);
}

static bool is_same(struct estimate a, struct estimate b)
{
    return a.low == b.low && a.high == b.high;
}

static void check_holds(uint64_t subject, int64_t value)
{
    for (int64_t skill = 0; skill <= TOP_APPRAISAL_SKILL; skill++) {
        struct estimate range = range_for(subject, value, skill);
        assert_true(1 <= range.low && range.low <= value && value <= range.high);
        assert_true(range.high - range.low >= 2);
    }
}

TEST(a_range_holds_the_value_and_never_names_it_outright)
{
    struct stream dice = test_stream();
    for (uint64_t i = 0; i < CASES; i++)
        check_holds(i, any_value(&dice));
    for (int64_t value = 1; value <= SMALL_VALUES; value++)
        check_holds(UINT64_MAX, value);
    for (uint64_t i = 0; i < 20; i++) {
        check_holds(i, INT64_MAX);
        check_holds(i, INT64_MAX / 4 + (int64_t)i - 10);
    }
}

TEST(each_point_of_skill_narrows_the_range_from_within)
{
    struct stream dice = test_stream();
    for (uint64_t i = 0; i < CASES; i++) {
        int64_t value = any_value(&dice);
        struct estimate outer = range_for(i, value, 0);
        for (int64_t skill = 1; skill <= TOP_APPRAISAL_SKILL; skill++) {
            struct estimate inner = range_for(i, value, skill);
            assert_true(outer.low <= inner.low && inner.high <= outer.high);
            assert_int_equal(is_same(inner, outer), outer.high - outer.low < 8);
            outer = inner;
        }
    }
}

TEST(skill_counts_only_from_none_to_the_top)
{
    const int64_t value = 123456789;
    assert_true(is_same(range_for(1, value, INT64_MAX), range_for(1, value, TOP_APPRAISAL_SKILL)));
    assert_true(is_same(range_for(1, value, INT64_MIN), range_for(1, value, 0)));
}

TEST(every_value_in_a_range_is_given_that_range)
{
    struct stream dice = test_stream();
    for (uint64_t i = 0; i < CASES; i++) {
        int64_t skill = stream_between(&dice, 0, TOP_APPRAISAL_SKILL);
        struct estimate range = range_for(i, any_value(&dice), skill);
        const int64_t others[] = {range.low, range.high,
                                  stream_between(&dice, range.low, range.high)};
        for (size_t k = 0; k < COUNT_OF(others); k++)
            assert_true(is_same(range_for(i, others[k], skill), range));
    }
}

TEST(a_value_falls_in_every_quarter_of_its_ranges)
{
    const int64_t value = 100000;
    int quarters[4] = {0};
    for (uint64_t i = 0; i < SUBJECTS; i++) {
        struct estimate range = range_for(i, value, 5);
        quarters[(value - range.low) * 4 / (range.high - range.low + 1)]++;
    }
    for (size_t i = 0; i < COUNT_OF(quarters); i++)
        assert_in_range(quarters[i], SUBJECTS / 5, SUBJECTS * 3 / 10);
}

TEST(the_cuts_depend_on_the_seed_and_the_subject)
{
    const int64_t value = 123456789;
    struct seed other = seed_from_text("another");
    assert_false(is_same(range_for(1, value, 3), range_for(2, value, 3)));
    assert_false(is_same(range_for(1, value, 3), appraise(&other, 1, value, 3)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(a_range_holds_the_value_and_never_names_it_outright),
        UNIT(each_point_of_skill_narrows_the_range_from_within),
        UNIT(skill_counts_only_from_none_to_the_top),
        UNIT(every_value_in_a_range_is_given_that_range),
        UNIT(a_value_falls_in_every_quarter_of_its_ranges),
        UNIT(the_cuts_depend_on_the_seed_and_the_subject),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
