#include "text/duration.h"

#include "base/checked.h"
#include "base/clock.h"

#include <ctype.h>
#include <inttypes.h>

enum { LONGEST = 3653 * DAY }; /* any ten years, with their leap days */

static const struct unit {
    char letter;
    int64_t seconds;
} units[] = {{'w', WEEK}, {'d', DAY}, {'h', HOUR}, {'m', MINUTE}, {'s', 1}};

/* Weeks are read but never written: "10d" is plainer than "1w3d". */
enum { FIRST_WRITTEN = 1 };

static bool not_a_duration(struct error *error, const char *text, const char *fault)
{
    return error_set(error, "The duration '%.40s' %s. Write it like 90s, 45m, 36h, 7d or 1d12h.",
                     text, fault);
}

bool duration_parse(const char *text, int64_t *seconds, struct error *error)
{
    int64_t total = 0;
    size_t allowed = 0;
    const char *at = text;
    do {
        if (!isdigit((unsigned char)*at))
            return not_a_duration(error, text, "needs a whole number before each unit");
        int64_t count = 0;
        for (; isdigit((unsigned char)*at); at++)
            count = least(count * 10 + (*at - '0'), LONGEST + 1);
        if (!*at)
            return not_a_duration(error, text, "needs a unit");
        if (*at == '.' || *at == ',')
            return not_a_duration(error, text, "needs a whole number before each unit");
        size_t unit = 0;
        while (unit < COUNT_OF(units) && units[unit].letter != tolower((unsigned char)*at))
            unit++;
        if (unit == COUNT_OF(units) || isalpha((unsigned char)at[1]))
            return not_a_duration(error, text, "has an unknown unit");
        if (unit < allowed)
            return not_a_duration(error, text, "must have each unit once, the largest first");
        allowed = unit + 1;
        total += count * units[unit].seconds;
    } while (*++at);

    if (total < 1 || total > LONGEST)
        return error_set(error, "The duration '%.40s' is too %s.", text,
                         total < 1 ? "short: the least is 1s" : "long: the limit is ten years");
    *seconds = total;
    return true;
}

/* Writes the largest unit that there is any of, and those after it up to `span` in all. */
static const char *spell(struct arena *arena, int64_t seconds, size_t span, const char *separator)
{
    if (seconds <= 0)
        return "0s";
    size_t first = FIRST_WRITTEN;
    while (first + 1 < COUNT_OF(units) && seconds < units[first].seconds)
        first++;
    const char *text = "";
    for (size_t i = first; i < COUNT_OF(units) && i < first + span; i++) {
        if (seconds >= units[i].seconds)
            text = arena_format(arena, "%s%s%" PRId64 "%c", text, *text ? separator : "",
                                seconds / units[i].seconds, units[i].letter);
        seconds %= units[i].seconds;
    }
    return text;
}

const char *duration_exact(struct arena *arena, int64_t seconds)
{
    return spell(arena, seconds, COUNT_OF(units), "");
}

const char *duration_brief(struct arena *arena, int64_t seconds)
{
    return spell(arena, seconds, 2, " ");
}
