#include "base/clock.h"
#include "text/when.h"
#include "text/zone.h"
#include "unit.h"

#define PARIS "Europe/Paris"

enum { NOW = 1900065600 }; /* Monday 18 March 2030, noon in UTC */

static struct when parsed(const char *text, const char *zone, int64_t now)
{
    struct when when;
    struct error error;
    if (!when_parse(text, zone, now, &when, &error))
        fail_msg("%s", error.text);
    return when;
}

TEST(times_are_read_as_people_type_them)
{
    static const char *const cases[][2] = {
        {"Friday 8pm", "fri 20:00"},
        {"8 PM on Fri.", "fri 20:00"},
        {"every friday at 8.30p.m.", "fri 20:30"},
        {"tues 12am", "tue 00:00"},
        {"weekly, thurs 12pm", "thu 12:00"},
        {"daily midnight", "daily 00:00"},
        {"9:05", "daily 09:05"},
        {"tomorrow noon", "2030-03-19 12:00"},
        {"tonight at 8pm", "2030-03-18 20:00"},
        {"2030-03-22 20:00", "2030-03-22 20:00"},
        {"2030-3-22T20:00:15 utc", "2030-03-22 20:00:15 UTC"},
        {"Fri 22 Mar 2030, 20:00", "2030-03-22 20:00"},
        {"March 22nd 8pm", "2030-03-22 20:00"},
        {"17 march 8pm", "2030-03-17 20:00"},
        {"the 2nd of January at noon", "2031-01-02 12:00"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(when_spelling(arena, parsed(cases[i][0], PARIS, NOW)), cases[i][1]);
        assert_string_equal(when_spelling(arena, parsed(cases[i][1], UTC, 0)), cases[i][1]);
        parsed(cases[i][0], UTC, 0);
    }
    assert_string_equal(when_spelling(arena, parsed("tomorrow noon", "Pacific/Auckland", NOW)),
                        "2030-03-20 12:00");
    assert_int_equal(parsed("1d 12h", UTC, NOW).delay, 36 * HOUR);
    assert_int_equal(parsed("in 7 days", UTC, NOW).delay, WEEK);
    assert_true(parsed("every 2 hours", UTC, NOW).is_series);
    assert_true(parsed("Fridays 8pm", UTC, NOW).is_series);
    assert_false(parsed("Friday 8pm", UTC, NOW).is_series);
}

TEST(what_is_unclear_is_refused_with_an_example)
{
    static const char *const cases[][2] = {
        {"", "needs a time of day"},
        {"friday", "needs a time of day"},
        {"2030-03-22", "needs a time of day"},
        {"fri 8", "am or pm"},
        {"next friday 8pm", "this week or"},
        {"friday midnight", "either end"},
        {"03/04/2030 20:00", "year-month-day"},
        {"22.03.2030 20:00", "year-month-day"},
        {"2030-02-29 20:00", "no calendar"},
        {"2030-13-01 20:00", "no calendar"},
        {"2030-00-01 20:00", "no calendar"},
        {"fri 24:00", "no clock"},
        {"fri 13pm", "no clock"},
        {"fri 20:60", "no clock"},
        {"sat 2030-03-22 20:00", "not its date's"},
        {"mon fri 8pm", "more than one"},
        {"daily fri 8pm", "more than one"},
        {"every 2030-03-22 8pm", "more than one"},
        {"weekly 8pm", "day of the week"},
        {"fri 8pm EST", "made out"},
        {"99999999999999999999:00", "made out"},
        {"%s%n é", "made out"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct when when;
        struct error error;
        if (when_parse(cases[i][0], UTC, NOW, &when, &error))
            fail_msg("'%s' was taken", cases[i][0]);
        assert_contains(error.text, cases[i][1]);
        assert_contains(error.text, "Friday 8pm");
    }
}

TEST(a_daily_time_comes_once_a_day_all_year)
{
    static const char *const zones[] = {UTC, PARIS, "America/New_York", "Australia/Lord_Howe",
                                        "America/Santiago"};
    for (size_t i = 0; i < COUNT_OF(zones); i++)
        for (int64_t time = 0; time < DAY; time += 30L * MINUTE) {
            struct when when = {.period = DAY, .local = time};
            int64_t at = when_next(when, zones[i], NOW), first = zone_to_local(zones[i], at);
            int shifted = 0;
            for (int64_t day = 1; day <= 365; day++) {
                at = when_next(when, zones[i], at);
                int64_t late = zone_to_local(zones[i], at) - first - day * DAY;
                assert_in_range(late, 0, HOUR);
                shifted += late > 0;
            }
            assert_in_range(shifted, 0, 1);
        }
}

TEST(a_skipped_time_comes_late_and_a_doubled_one_first)
{
    assert_string_equal(
        zone_stamp(arena, PARIS, when_next(parsed("2030-03-31 02:30", PARIS, NOW), PARIS, NOW)),
        "Sun 31 Mar 2030, 03:30 CEST");
    int64_t first = when_next(parsed("2030-10-27 02:30", PARIS, NOW), PARIS, NOW);
    assert_string_equal(zone_stamp(arena, PARIS, first), "Sun 27 Oct 2030, 02:30 CEST");
    assert_string_equal(zone_stamp(arena, PARIS, first + HOUR), "Sun 27 Oct 2030, 02:30 CET");
    assert_string_equal(clock_stamp(first).text, "2030-10-27T00:30:00Z");
}

TEST(only_real_zones_exist)
{
    static const char *const wrong[] = {"",          "Europe", "Mars/Olympus", "europe/paris",
                                        "right/UTC", "UTC+2",  "Etc/../UTC"};
    assert_true(zone_exists(PARIS));
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(zone_exists(wrong[i]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(times_are_read_as_people_type_them),
        UNIT(what_is_unclear_is_refused_with_an_example),
        UNIT(a_daily_time_comes_once_a_day_all_year),
        UNIT(a_skipped_time_comes_late_and_a_doubled_one_first),
        UNIT(only_real_zones_exist),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
