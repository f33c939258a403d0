/* An appraiser's range. The seed cuts the numbers into ranges, and each point of skill cuts them
 * again, all without a look at the value, which only chooses among them. So every value in a range
 * would have been given that same range, and its middle tells nothing. */
#pragma once

#include "base/stream.h"

enum { TOP_APPRAISAL_SKILL = 10 };

struct estimate {
    int64_t low, high;
};

/* The value is at least 1. `subject` gives each object cuts of its own. */
struct estimate appraise(const struct seed *seed, uint64_t subject, int64_t value, int64_t skill);
