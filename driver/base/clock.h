/* The time as the game sees it. The loop reads the system's clocks into this struct once a pass,
 * and everything else is handed the struct, so a test moves time by assignment. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, WEEK = 7 * DAY };

/* A step forward that is too long to be a correction or a machine's sleep. */
enum { LEAP_SECONDS = 60 * DAY };

struct clock {
    int64_t wall_ms;   /* UTC, for deadlines; may step either way */
    int64_t steady_ms; /* for durations; never goes back */
    int64_t system_ms; /* the system's monotonic clock at the last reading */
    int64_t offset_ms; /* wall less steady when a step was last reported */
    /* The last leap, in seconds, and the Unix time that it left; 0 once the clock is back. */
    int64_t leap, leapt_from;
};

/* Reads the system's clocks. Returns true if the wall clock has stepped since it last did,
 * and logs a step of a minute or more. */
bool clock_read(struct clock *clock);
/* Unix seconds. */
int64_t clock_now(const struct clock *clock);

/* The system's monotonic clock, for measuring the server itself. */
int64_t clock_microseconds(void);

struct stamp {
    char text[32];
};

/* As in 2030-01-31T18:00:00Z. */
struct stamp clock_stamp(int64_t seconds);
