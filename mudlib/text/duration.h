/* Lengths of time, as people type and read them. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

#include <stdint.h>

/* Reads the likes of 90s, 45m, 36h, 7d, 2w and 1d12h, in any case, from a second to ten years. */
bool duration_parse(const char *text, int64_t *seconds, struct error *error);
/* Exact, in the form that duration_parse() reads: "1d12h". */
const char *duration_exact(struct arena *arena, int64_t seconds);
/* The two largest units, for a countdown: "6d 23h", "9m 5s", "2h". Less than nothing is "0s". */
const char *duration_brief(struct arena *arena, int64_t seconds);
