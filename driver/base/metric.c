#include "base/metric.h"

#include "base/words.h"

#include <inttypes.h>

/* The last bucket has no bound. */
static const int64_t bounds_us[HISTOGRAM_BUCKETS - 1] = {100,   300,    1000,    5000,   20000,
                                                         50000, 200000, 1000000, 5000000};

static void write_heading(struct buffer *out, const char *name, const char *help, const char *type)
{
    buffer_printf(out, "# HELP tombola_%s %s\n# TYPE tombola_%s %s\n", name, help, name, type);
}

void metric_write(struct buffer *out, const char *name, const char *help, double figure)
{
    write_heading(out, name, help, words_end_with(name, "_total") ? "counter" : "gauge");
    buffer_printf(out, "tombola_%s %.17g\n", name, figure);
}

void histogram_add(struct histogram *histogram, int64_t microseconds)
{
    size_t bucket = 0;
    while (bucket < COUNT_OF(bounds_us) && microseconds > bounds_us[bucket])
        bucket++;
    histogram->counts[bucket]++;
    histogram->sum_us += microseconds;
}

void histogram_write(struct buffer *out, const char *name, const char *help,
                     const struct histogram *histogram)
{
    write_heading(out, name, help, "histogram");
    uint64_t count = 0;
    for (size_t i = 0; i < HISTOGRAM_BUCKETS; i++) {
        count += histogram->counts[i];
        if (i < COUNT_OF(bounds_us))
            buffer_printf(out, "tombola_%s_bucket{le=\"%g\"} %" PRIu64 "\n", name,
                          (double)bounds_us[i] / 1e6, count);
    }
    buffer_printf(out, "tombola_%s_bucket{le=\"+Inf\"} %" PRIu64 "\n", name, count);
    buffer_printf(out, "tombola_%s_sum %.6f\n", name, (double)histogram->sum_us / 1e6);
    buffer_printf(out, "tombola_%s_count %" PRIu64 "\n", name, count);
}
