/* Times on the clock, as people type and read them. Lengths of time are in duration.h. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

#include <stdint.h>

struct when {
    int64_t period; /* DAY or WEEK; 0 for a date */
    int64_t local;  /* the date and time, or the first of the series, as in zone.h */
    int64_t delay;  /* in place of both, for the likes of "in 2 hours" */
    bool is_utc;    /* whatever the zone */
    bool is_series; /* it says so itself: "every friday" does, and "friday" does not */
};

/* Reads the likes of "Friday 8pm", "every day at 20:00", "tomorrow noon", "2030-03-22 20:00",
 * "22 March, 8.30 pm" and "in 1d 12h". What is past is the caller's to refuse. With a `now` of
 * 0, a date that lacks its year is only checked for its form. */
bool when_parse(const char *text, const char *zone, int64_t now, struct when *when,
                struct error *error);
/* The first of a series after that moment; or else the date, even if it is past. */
int64_t when_next(struct when when, const char *zone, int64_t after);
/* "fri 20:00", "daily 20:00" or "2030-03-22 20:00", which read the same on any day. */
const char *when_spelling(struct arena *arena, struct when when);
/* Of a series: "every Friday at 20:00". */
const char *when_describe(struct arena *arena, struct when when);
