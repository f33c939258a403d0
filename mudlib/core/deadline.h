/* Saved deadlines that outlast a wrong clock. Beside the variable NAME, in Unix seconds, stand
 * NAME_since, when it was set, and NAME_moved, by how much it was last moved to follow the clock.
 * A move is taken back if the clock returns. */
#pragma once

#include "object/variable.h"

/* A clock that goes back by less than this moves nothing: deadlines just come that much later. */
enum { CLOCK_TOLERANCE = 90 * MINUTE };

void deadline_set(struct tx *tx, struct var deadline, int64_t when);
void deadline_clear(struct tx *tx, struct var deadline);
/* For a deadline that was saved as a bare number: if it is much further off than its usual length,
 * it counts as set by a clock that was ahead. */
void deadline_assume_length(struct tx *tx, struct var deadline, int64_t seconds);
/* Before it is compared with the time: moves it, if the clock has leapt since it was set. */
void deadline_follow_clock(struct tx *tx, struct var deadline);

/* The first time after `now` that is a whole number of periods before or after `beat`. */
int64_t rhythm_next(int64_t now, int64_t beat, int64_t period);
