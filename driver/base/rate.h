/* Token buckets: so many at once, then so many in each period. */
#pragma once

#include "base/dict.h"

#include <stdbool.h>

struct rate {
    int64_t burst;
    int64_t count, period_ms; /* a count of 0 means no limit */
};

/* A zeroed bucket is full. */
struct bucket {
    int64_t full_at_us;
};

/* How long until there is a token; 0 if there is one now. */
int64_t bucket_wait_ms(const struct bucket *bucket, struct rate rate, int64_t now_ms);
void bucket_take(struct bucket *bucket, struct rate rate, int64_t now_ms);
/* Takes so many, whether or not they are there: the wait grows by the debt. */
void bucket_spend(struct bucket *bucket, struct rate rate, int64_t count, int64_t now_ms);
bool bucket_is_full(const struct bucket *bucket, int64_t now_ms);
/* Takes a token if there is one now. */
bool bucket_try(struct bucket *bucket, struct rate rate, int64_t now_ms);

/* A bucket for each key, such as an address. Full ones are forgotten. Zeroed is empty. */
struct throttle {
    struct dict buckets;
    size_t sweep_at;
};

int64_t throttle_wait_ms(const struct throttle *throttle, const char *key, struct rate rate,
                         int64_t now_ms);
void throttle_take(struct throttle *throttle, const char *key, struct rate rate, int64_t now_ms);
void throttle_free(struct throttle *throttle);
