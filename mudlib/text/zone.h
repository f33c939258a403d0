/* Time zones, by their IANA names, from the system's tzdata. A local time is in seconds, counted as
 * if the zone's clocks showed UTC. Any thread may call these. Nothing else in the program asks the
 * C library for local time, so the log and the ledger stay in UTC. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

#define UTC "UTC"

enum { ZONE_NAME_LIMIT = 64 };

bool zone_exists(const char *zone);
int64_t zone_to_local(const char *zone, int64_t moment);
/* Of a time that comes twice, the first. One that is skipped comes as much later as clocks leap. */
int64_t zone_from_local(const char *zone, int64_t local);
/* The first moment after `after` that is a whole number of periods from `beat`, in local time. */
int64_t zone_next(const char *zone, int64_t after, int64_t beat, int64_t period);
/* "Fri 22 Mar 2030, 20:00 CET". */
const char *zone_stamp(struct arena *arena, const char *zone, int64_t moment);
