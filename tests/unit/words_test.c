#include "base/words.h"
#include "unit.h"

TEST(words_are_cut_off_one_by_one)
{
    char *rest = words_lower(words_trim(arena_text(arena, "\t BUY  5 Weekly \n")));
    assert_string_equal(words_next(&rest), "buy");
    assert_string_equal(rest, "5 weekly");
    assert_string_equal(words_next(&rest), "5");
    assert_string_equal(words_next(&rest), "weekly");
    assert_string_equal(words_next(&rest), "");
}

TEST(numbers_reach_both_ends_of_their_range)
{
    int64_t number;
    assert_true(!words_to_int("+1,000", &number) && number == 1000);
    assert_true(!words_to_int("9223372036854775807", &number) && number == INT64_MAX);
    assert_true(!words_to_int("-9,223,372,036,854,775,808", &number) && number == INT64_MIN);
    assert_contains(words_to_int("9223372036854775808", &number), "too large");
    static const char *const bad[] = {"", "-", "1.5", "1e3", "1,00", ",100", "0,100", "1 ", "--1"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_contains(words_to_int(bad[i], &number), "not a whole number");
}

TEST(flags_have_several_spellings)
{
    bool flag;
    assert_true(words_to_flag("YES", &flag) && flag);
    assert_true(words_to_flag("off", &flag) && !flag);
    assert_false(words_to_flag("maybe", &flag));
}

static const char *suggestion(const char *typed)
{
    static const char *const verbs[] = {"look", "lock", "tickets", "inventory"};
    struct nearest nearest = {.typed = typed};
    for (size_t i = 0; i < COUNT_OF(verbs); i++)
        nearest_offer(&nearest, verbs[i]);
    return nearest.best;
}

TEST(only_a_close_word_is_suggested)
{
    assert_string_equal(suggestion("olok"), "look");
    assert_string_equal(suggestion("TIKETS"), "tickets");
    assert_string_equal(suggestion("inv"), "inventory");
    assert_null(suggestion("dance"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(words_are_cut_off_one_by_one),
        UNIT(numbers_reach_both_ends_of_their_range),
        UNIT(flags_have_several_spellings),
        UNIT(only_a_close_word_is_suggested),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
