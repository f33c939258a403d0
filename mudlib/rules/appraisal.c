#include "rules/appraisal.h"

#include <inttypes.h>
#include <stdio.h>

/* A range this narrow is not cut again, so no skill names the value outright. */
enum { NARROWEST = 8 };

struct estimate appraise(const struct seed *seed, uint64_t subject, int64_t value, int64_t skill)
{
    char label[48];
    snprintf(label, sizeof label, "appraisal %" PRIu64, subject);
    struct stream cuts = stream_start(seed, label);
    struct estimate range = {1, stream_between(&cuts, NARROWEST, 3L * NARROWEST)};
    while (range.high < value) {
        range.low = range.high + 1;
        range.high = range.low > INT64_MAX / 4
                         ? INT64_MAX
                         : stream_between(&cuts, 3 * range.low, 4 * range.low);
    }
    for (int64_t i = 0;
         i < least(skill, TOP_APPRAISAL_SKILL) && range.high - range.low >= NARROWEST; i++) {
        int64_t third = (range.high - range.low) / 3;
        int64_t cut = stream_between(&cuts, range.low + third, range.high - third - 1);
        if (value <= cut)
            range.high = cut;
        else
            range.low = cut + 1;
    }
    return range;
}
