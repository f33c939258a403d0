#include "base/clock.h"
#include "text/duration.h"
#include "text/grammar.h"
#include "text/markup.h"
#include "unit.h"

TEST(numbers_have_commas_and_endings)
{
    assert_string_equal(grammar_number(arena, 0), "0");
    assert_string_equal(grammar_number(arena, -999), "-999");
    assert_string_equal(grammar_number(arena, INT64_MIN), "-9,223,372,036,854,775,808");
    assert_string_equal(grammar_big_number(arena, ~(uint128)0),
                        "340,282,366,920,938,463,463,374,607,431,768,211,455");
    assert_string_equal(grammar_count(arena, 1, "ticket"), "1 ticket");
    assert_string_equal(grammar_count(arena, 2000, "try"), "2,000 tries");
    assert_string_equal(grammar_count(arena, 0, "gold"), "0 gold");
    assert_string_equal(grammar_ordinal(arena, 1), "1st");
    assert_string_equal(grammar_ordinal(arena, 112), "112th");
    assert_string_equal(grammar_ordinal(arena, 1023), "1,023rd");
}

TEST(the_head_noun_takes_the_plural)
{
    static const char *const cases[][2] = {
        {"a pair of boots", "pairs of boots"},
        {"an old, rusty key", "old, rusty keys"},
        {"the torch (lit)", "torches (lit)"},
        {"a cutlass", "cutlasses"},
        {"leather boots", "leather boots"},
        {"an Oak Staff", "Oak Staves"},
        {"a café", "cafés"},
        {RED "a ruby" RESET " of fire", RED "rubies" RESET " of fire"},
        {"a " RED "knife" RESET, RED "knives" RESET},
        {"", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(grammar_plural(arena, cases[i][0]), cases[i][1]);
}

TEST(articles_verbs_and_capitals_see_past_colours)
{
    assert_string_equal(grammar_definite(arena, RED "an axe"), RED "the axe");
    assert_string_equal(grammar_definite(arena, "A sword"), "The sword");
    assert_string_equal(grammar_definite(arena, "Ann"), "Ann");
    assert_string_equal(grammar_third_person(arena, "buy"), "buys");
    assert_string_equal(grammar_third_person(arena, "try on"), "tries on");
    assert_string_equal(grammar_third_person(arena, RED "miss" RESET), RED "misses" RESET);
    assert_string_equal(grammar_third_person(arena, "are"), "is");
    assert_string_equal(grammar_capital(arena, RED "élan"), RED "Élan");
    assert_string_equal(grammar_capital(arena, ""), "");
}

TEST(lists_end_with_their_conjunction)
{
    static const char *const items[] = {"a", "b", "c"};
    static const char *const lists[] = {"", "a", "a or b", "a, b or c"};
    for (size_t count = 0; count < COUNT_OF(lists); count++)
        assert_string_equal(grammar_list(arena, items, count, "or"), lists[count]);
}

TEST(durations_read_back_as_they_are_written)
{
    int64_t seconds;
    struct error error;
    assert_true(duration_parse("2W36h", &seconds, &error));
    assert_string_equal(duration_exact(arena, seconds), "15d12h");
    for (int64_t length = 1; length < (int64_t)3650 * DAY; length = length * 3 + 1) {
        assert_true(duration_parse(duration_exact(arena, length), &seconds, &error));
        assert_int_equal(seconds, length);
        assert_true(duration_parse(duration_full(arena, length), &seconds, &error));
        assert_int_equal(seconds, length);
    }
    assert_string_equal(duration_brief(arena, WEEK - 1), "6d 23h");
    assert_string_equal(duration_brief(arena, 2 * HOUR + 5), "2h");
    assert_string_equal(duration_brief(arena, -5), "0s");
}

TEST(durations_are_read_as_people_write_them)
{
    static const char *const cases[][2] = {
        {"for 1 day, 2 hrs and ten minutes", "1d2h10m"},
        {"forty five secs", "45s"},
        {"seventeen days", "17d"},
        {"a week and a half", "10d12h"},
        {"3-day", "3d"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int64_t seconds;
        struct error error;
        assert_true(duration_parse(cases[i][0], &seconds, &error));
        assert_string_equal(duration_exact(arena, seconds), cases[i][1]);
        assert_int_equal(duration_length(arena_format(arena, "%s and 3 more", cases[i][0])),
                         strlen(cases[i][0]));
    }
}

TEST(a_bad_duration_is_explained)
{
    static const char *const cases[][2] = {
        {"90", "needs a unit"},   {"1d12", "needs a unit"},
        {"", "whole number"},     {"-5m", "whole number"},
        {"1.5h", "whole number"}, {"3y", "unknown unit"},
        {"5ms", "unknown unit"},  {"1h1h", "each unit once"},
        {"0s", "too short"},      {"99999999999999999999w", "ten years"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int64_t seconds;
        struct error error;
        assert_false(duration_parse(cases[i][0], &seconds, &error));
        assert_contains(error.text, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(numbers_have_commas_and_endings),
        UNIT(the_head_noun_takes_the_plural),
        UNIT(articles_verbs_and_capitals_see_past_colours),
        UNIT(lists_end_with_their_conjunction),
        UNIT(durations_read_back_as_they_are_written),
        UNIT(durations_are_read_as_people_write_them),
        UNIT(a_bad_duration_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
