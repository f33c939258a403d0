#include "text/when.h"

#include "base/clock.h"
#include "base/words.h"
#include "text/duration.h"
#include "text/zone.h"

#include <ctype.h>
#include <string.h>
#include <time.h>

enum { UNSAID = -1, LONGEST_TEXT = 100 };

/* In the order of the first days of 1970. */
static const char *const weekdays[] = {"Thursday", "Friday",  "Saturday", "Sunday",
                                       "Monday",   "Tuesday", "Wednesday"};
static const char *const months[] = {"January",   "February", "March",    "April",
                                     "May",       "June",     "July",     "August",
                                     "September", "October",  "November", "December"};

/* What the words have said so far. Any order will do, but each part comes once. */
struct parts {
    int time, weekday, days_ahead, year, month, day;
    bool is_series, is_daily, is_weekly, is_midnight, is_utc;
    const char *fault;
};

static void say(struct parts *parts, int *part, int value)
{
    if (*part != UNSAID)
        parts->fault = "names more than one day or time";
    *part = value;
}

/* Moves past the digits and returns how many there were, if there were from 1 to 4. */
static int take_number(const char **at, int *number)
{
    int length = (int)strspn(*at, "0123456789");
    if (length > 4)
        return 0;
    *number = 0;
    for (int i = 0; i < length; i++)
        *number = *number * 10 + *(*at)++ - '0';
    return length;
}

static bool take_after(const char **at, const char *marks, int least_digits, int *number)
{
    const char *next = *at + 1;
    int digits = **at && strchr(marks, **at) ? take_number(&next, number) : 0;
    if (digits < least_digits || digits > 2)
        return false;
    *at = next;
    return true;
}

/* Moves past the first of the words, up to a NULL, that stands there whole. */
static bool take_word(const char **at, const char *const *words)
{
    const char *start = *at + strspn(*at, " ");
    for (; *words; words++)
        if (words_start_with(start, *words) && !isalpha((unsigned char)start[strlen(*words)])) {
            *at = start + strlen(*words);
            return true;
        }
    return false;
}

#define TAKE(at, ...) take_word(at, (const char *const[]){__VA_ARGS__, NULL})

static void read_figures(struct parts *parts, const char **at)
{
    int number = 0, month, day, minutes = 0, seconds = 0, digits = take_number(at, &number);
    if (digits == 4 && take_after(at, "-/", 1, &month) && take_after(at, "-/", 1, &day)) {
        if (!month)
            parts->fault = "is in no calendar";
        say(parts, &parts->year, number);
        say(parts, &parts->month, month - 1);
        say(parts, &parts->day, day);
        *at += tolower((unsigned char)**at) == 't' && isdigit((unsigned char)(*at)[1]);
        return;
    }
    bool has_minutes = take_after(at, ":.", 2, &minutes);
    if (has_minutes)
        take_after(at, ":", 2, &seconds);
    bool is_am = TAKE(at, "am", "a.m.", "a.m"), is_pm = !is_am && TAKE(at, "pm", "p.m.", "p.m");
    if (**at == '/' || **at == '-' || (**at == '.' && isdigit((unsigned char)(*at)[1]))) {
        parts->fault = "needs its date as year-month-day";
    } else if (has_minutes || is_am || is_pm) {
        if (minutes > 59 || seconds > 59 || (is_am || is_pm ? !number || number > 12 : number > 23))
            parts->fault = "is on no clock";
        int hours = is_am || is_pm ? number % 12 + 12 * is_pm : number;
        say(parts, &parts->time, hours * HOUR + minutes * MINUTE + seconds);
    } else if (digits) {
        TAKE(at, "st", "nd", "rd", "th");
        say(parts, digits == 4 ? &parts->year : &parts->day, number);
    } else {
        parts->fault = "cannot be made out";
    }
}

/* Three letters or more of a name will do. */
static int index_of(const char *word, const char *const *names, int count)
{
    for (int i = 0; i < count && strlen(word) >= 3; i++)
        if (words_start_with(names[i], word))
            return i;
    return UNSAID;
}

static void read_name(struct parts *parts, const char **at)
{
    char word[sizeof "wednesdays?"] = "";
    size_t length = 0;
    while (isalpha((unsigned char)**at) && length < sizeof word - 1)
        word[length++] = *(*at)++;
    *at += **at == '.';
    if (words_end_with(words_lower(word), "days")) {
        word[length - 1] = '\0';
        parts->is_series = true;
    }
    if (index_of(word, weekdays, 7) != UNSAID)
        say(parts, &parts->weekday, index_of(word, weekdays, 7));
    else if (index_of(word, months, 12) != UNSAID)
        say(parts, &parts->month, index_of(word, months, 12));
    else
        parts->fault = "cannot be made out";
}

static void read_part(struct parts *parts, const char **at)
{
    if (isdigit((unsigned char)**at)) {
        read_figures(parts, at);
    } else if (TAKE(at, "daily", "nightly", "every day", "each day", "everyday", "every night")) {
        parts->is_series = parts->is_daily = true;
    } else if (TAKE(at, "weekly", "every week", "every", "each")) {
        parts->is_series = parts->is_weekly = true;
    } else if (TAKE(at, "today", "tonight")) {
        say(parts, &parts->days_ahead, 0);
    } else if (TAKE(at, "tomorrow")) {
        say(parts, &parts->days_ahead, 1);
    } else if (TAKE(at, "noon", "midday")) {
        say(parts, &parts->time, 12 * HOUR);
    } else if (TAKE(at, "midnight")) {
        say(parts, &parts->time, 0);
        parts->is_midnight = true;
    } else if (TAKE(at, "utc")) {
        parts->is_utc = true;
    } else if (TAKE(at, "next")) {
        parts->fault = "could mean this week or the one after";
    } else if (!TAKE(at, "at", "on", "the", "of", "this")) {
        read_name(parts, at);
    }
}

/* Midnight of that day, or UNSAID if the month has no such day. */
static int64_t date_of(int year, int month, int day)
{
    struct tm date = {.tm_year = year - 1900, .tm_mon = month, .tm_mday = day};
    int64_t local = timegm(&date);
    return date.tm_mon == month && date.tm_mday == day && local >= 0 ? local : UNSAID;
}

static const char *read_date(const struct parts *parts, time_t today, int64_t *local)
{
    struct tm now = {0};
    gmtime_r(&today, &now);
    int year = parts->year != UNSAID ? parts->year : now.tm_year + 1900;
    *local = date_of(year, parts->month, parts->day);
    /* A day that has only just gone by is a slip, and does not mean next year's. */
    if (parts->year == UNSAID && *local < today - 31L * DAY)
        *local = date_of(year + 1, parts->month, parts->day);
    if (!today && parts->year == UNSAID)
        return date_of(1972, parts->month, parts->day) == UNSAID ? "is in no calendar" : NULL;
    if (*local == UNSAID)
        return "is in no calendar";
    if (parts->weekday != UNSAID && *local / DAY % 7 != parts->weekday)
        return "has a weekday that is not its date's";
    return NULL;
}

/* Returns what is wrong, or NULL. */
static const char *combine(const struct parts *parts, int64_t today, struct when *when)
{
    bool has_date = parts->month != UNSAID, has_weekday = parts->weekday != UNSAID,
         is_near = parts->days_ahead != UNSAID, has_day = has_date || has_weekday || is_near;
    if (!has_date && (parts->day != UNSAID || parts->year != UNSAID))
        return "has a number that needs am or pm, minutes, a unit or a month";
    if (parts->time == UNSAID)
        return "needs a time of day";
    if (parts->is_midnight && has_day)
        return "could be either end of that day, so say 00:00 or 23:59";
    if ((is_near && (has_date || has_weekday)) || (parts->is_daily && has_day) ||
        (parts->is_series && (has_date || is_near)))
        return "names more than one day or time";
    if (parts->is_weekly && !has_weekday)
        return "needs a day of the week";
    const char *fault = has_date ? read_date(parts, today, &when->local) : NULL;
    if (is_near) {
        when->local = today + (int64_t)parts->days_ahead * DAY;
    } else if (!has_date) {
        when->period = has_weekday ? WEEK : DAY;
        when->local = has_weekday ? (int64_t)parts->weekday * DAY : 0;
    }
    when->local += parts->time;
    when->is_series = parts->is_series;
    when->is_utc = parts->is_utc;
    return fault;
}

bool when_parse(const char *text, const char *zone, int64_t now, struct when *when,
                struct error *error)
{
    *when = (struct when){0};
    const char *at = text;
    if (TAKE(&at, "in", "after") || duration_length(text))
        return duration_parse(at + strspn(at, " "), &when->delay, error);
    if (TAKE(&at, "every") && duration_length(at + strspn(at, " "))) {
        when->is_series = true;
        return duration_parse(at + strspn(at, " "), &when->delay, error);
    }
    struct parts parts = {UNSAID,
                          UNSAID,
                          UNSAID,
                          UNSAID,
                          UNSAID,
                          UNSAID,
                          .fault = strlen(text) > LONGEST_TEXT ? "is too long" : NULL};
    for (at = text; !parts.fault && *(at += strspn(at, " ,"));)
        read_part(&parts, &at);
    int64_t today = zone_to_local(parts.is_utc ? UTC : zone, now) / DAY * DAY;
    const char *fault = parts.fault ? parts.fault : combine(&parts, today, when);
    return !fault ||
           error_set(error,
                     "The time '%.40s' %s. Write it like \"Friday 8pm\", \"daily 20:00\" or "
                     "\"2030-03-22 20:00\".",
                     text, fault);
}

int64_t when_next(struct when when, const char *zone, int64_t after)
{
    zone = when.is_utc ? UTC : zone;
    return when.period ? zone_next(zone, after, when.local, when.period)
                       : zone_from_local(zone, when.local);
}

static const char *time_of_day(struct arena *arena, struct when when)
{
    int time = (int)(when.local % DAY);
    return arena_format(arena, "%02d:%02d%s%s", time / HOUR, time % HOUR / MINUTE,
                        time % MINUTE ? arena_format(arena, ":%02d", time % MINUTE) : "",
                        when.is_utc ? " " UTC : "");
}

const char *when_spelling(struct arena *arena, struct when when)
{
    char *day = when.period == DAY    ? arena_text(arena, "daily")
                : when.period == WEEK ? arena_format(arena, "%.3s", weekdays[when.local / DAY])
                                      : arena_format(arena, "%.10s", clock_stamp(when.local).text);
    return arena_format(arena, "%s %s", words_lower(day), time_of_day(arena, when));
}

const char *when_describe(struct arena *arena, struct when when)
{
    return arena_format(arena, "every %s at %s",
                        when.period == WEEK ? weekdays[when.local / DAY] : "day",
                        time_of_day(arena, when));
}
