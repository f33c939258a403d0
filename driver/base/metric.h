/* Figures in Prometheus's text format. Names are given without their "tombola_". */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

/* A name that ends in _total is a counter, and any other a gauge. */
void metric_write(struct buffer *out, const char *name, const char *help, double figure);

enum { HISTOGRAM_BUCKETS = 10 };
/* Of durations. A zeroed struct is empty. */
struct histogram {
    uint64_t counts[HISTOGRAM_BUCKETS];
    int64_t sum_us;
};
void histogram_add(struct histogram *histogram, int64_t microseconds);
void histogram_write(struct buffer *out, const char *name, const char *help,
                     const struct histogram *histogram);
