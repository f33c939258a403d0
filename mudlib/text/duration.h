/* Lengths of time, as people type and read them. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

#include <stdint.h>

/* Reads the likes of "90s", "1d12h", "1d 12h", "an hour" and "for 1 day and two hours", in any
 * case, from a second to ten years. */
bool duration_parse(const char *text, int64_t *seconds, struct error *error);
/* How many bytes at the start of a text are amounts with units, which may yet fail to parse. */
size_t duration_length(const char *text);
/* Exact, in one word: "1d12h". */
const char *duration_exact(struct arena *arena, int64_t seconds);
/* Exact, for reading: "1d 12h 30m". */
const char *duration_full(struct arena *arena, int64_t seconds);
/* The two largest units, for a countdown: "6d 23h", "9m 5s", "2h". Less than nothing is "0s". */
const char *duration_brief(struct arena *arena, int64_t seconds);
