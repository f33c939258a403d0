#include "text/duration.h"

#include "base/checked.h"
#include "base/clock.h"
#include "base/words.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { LONGEST = 3653 * DAY }; /* any ten years, with their leap days */
enum { NOT_WHOLE = -1 };

struct unit {
    char letter;
    int64_t seconds;
    const char *words;
};

static const struct unit units[] = {
    {'w', WEEK, "w wk wks week weeks"},    {'d', DAY, "d day days"},
    {'h', HOUR, "h hr hrs hour hours"},    {'m', MINUTE, "m min mins minute minutes"},
    {'s', 1, "s sec secs second seconds"},
};

/* These have no one length, so they are known only in order to be refused. */
static const struct unit calendar_unit = {.words = "mo mos month months yr yrs year years"};

/* Weeks are read but never written: "10d" is plainer than "1w3d". */
enum { FIRST_WRITTEN = 1 };

/* An amount and its unit, either of which may be missing. */
struct term {
    int64_t halves; /* of the unit, or NOT_WHOLE */
    bool has_amount;
    const struct unit *unit;
    const char *end;
};

static const char *skip_spaces(const char *at)
{
    return at + strspn(at, " ");
}

/* Moves past the phrase if it stands there as whole words. */
static bool take(const char **at, const char *phrase)
{
    const char *start = skip_spaces(*at);
    if (!words_start_with(start, phrase) || isalpha((unsigned char)start[strlen(phrase)]))
        return false;
    *at = start + strlen(phrase);
    return true;
}

/* From one to ninety-nine, or 0. */
static int64_t take_number_word(const char **at)
{
    static const char *const small[] = {"one",     "two",       "three",    "four",     "five",
                                        "six",     "seven",     "eight",    "nine",     "ten",
                                        "eleven",  "twelve",    "thirteen", "fourteen", "fifteen",
                                        "sixteen", "seventeen", "eighteen", "nineteen"};
    static const char *const tens[] = {"twenty", "thirty",  "forty",  "fifty",
                                       "sixty",  "seventy", "eighty", "ninety"};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(tens) && !count; i++)
        if (take(at, tens[i]))
            count = 20 + 10 * i;
    *at += count && **at == '-';
    for (size_t i = 0; i < (count ? 9 : COUNT_OF(small)); i++)
        if (take(at, small[i]))
            return (int64_t)(count + i + 1);
    return (int64_t)count;
}

static bool take_amount(const char **at, int64_t *halves)
{
    int64_t count = 0;
    if (isdigit((unsigned char)**at)) {
        for (; isdigit((unsigned char)**at); ++*at)
            count = least(count * 10 + (**at - '0'), LONGEST + 1);
        size_t fraction = strspn(*at, "0123456789.,/");
        *at += fraction;
        *halves = fraction ? NOT_WHOLE : 2 * count;
    } else if (take(at, "half an") || take(at, "half a")) {
        *halves = 1;
    } else if (take(at, "a few") || take(at, "a couple of") || take(at, "several")) {
        *halves = NOT_WHOLE;
    } else if (take(at, "a second")) {
        return false; /* far more often an offence than a time */
    } else {
        *halves = 2 * (take(at, "a") || take(at, "an") ? 1 : take_number_word(at));
        return *halves > 0;
    }
    return true;
}

static const struct unit *take_unit(const char **at)
{
    const char *start = skip_spaces(*at + (**at == '-'));
    char word[sizeof "minutes"] = "";
    size_t length = 0;
    for (; isalpha((unsigned char)start[length]); length++) {
        if (length == sizeof word - 1)
            return NULL;
        word[length] = start[length];
    }
    for (size_t i = 0; length && i <= COUNT_OF(units); i++) {
        const struct unit *unit = i < COUNT_OF(units) ? &units[i] : &calendar_unit;
        if (words_listed(unit->words, word)) {
            *at = start + length;
            return unit;
        }
    }
    return NULL;
}

static struct term term_at(const char *at)
{
    struct term term = {.end = skip_spaces(at)};
    term.has_amount = take_amount(&term.end, &term.halves);
    term.unit = term.has_amount ? take_unit(&term.end) : NULL;
    if (term.unit && take(&term.end, "and a half") && term.halves != NOT_WHOLE)
        term.halves++;
    return term;
}

static struct term first_term(const char *at)
{
    take(&at, "for");
    return term_at(at);
}

static struct term next_term(struct term term)
{
    const char *at = term.end + strspn(term.end, " ,+&");
    take(&at, "and");
    return term_at(at);
}

size_t duration_length(const char *text)
{
    const char *end = text;
    if (!isalnum((unsigned char)*text))
        return 0;
    for (struct term term = first_term(text); term.unit; term = next_term(term))
        end = term.end;
    return (size_t)(end - text);
}

static bool not_a_duration(struct error *error, const char *text, const char *fault)
{
    return error_set(error, "The duration '%.40s' %s. Write it like 90s, 45m, 36h, 7d or 1d12h.",
                     text, fault);
}

bool duration_parse(const char *text, int64_t *seconds, struct error *error)
{
    int64_t total = 0;
    const struct unit *before = NULL;
    for (struct term term = first_term(text);; term = next_term(term)) {
        bool is_last = !*skip_spaces(term.end);
        if (!term.has_amount || term.halves == NOT_WHOLE)
            return not_a_duration(error, text, "needs a whole number before each unit");
        if (!term.unit)
            return not_a_duration(error, text, is_last ? "needs a unit" : "has an unknown unit");
        if (term.unit == &calendar_unit)
            return not_a_duration(error, text,
                                  "must be in weeks or days, since months and years vary");
        if (before && term.unit <= before)
            return not_a_duration(error, text, "must have each unit once, the largest first");
        before = term.unit;
        total += term.halves * term.unit->seconds / 2;
        if (is_last)
            break;
    }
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

const char *duration_full(struct arena *arena, int64_t seconds)
{
    return spell(arena, seconds, COUNT_OF(units), " ");
}

const char *duration_brief(struct arena *arena, int64_t seconds)
{
    return spell(arena, seconds, 2, " ");
}
