#include "base/rate.h"

#include "base/alloc.h"
#include "base/checked.h"

#include <stdlib.h>

static int64_t interval_us(struct rate rate)
{
    return rate.count ? rate.period_ms * 1000 / rate.count : 0;
}

int64_t bucket_wait_ms(const struct bucket *bucket, struct rate rate, int64_t now_ms)
{
    if (!rate.count)
        return 0;
    int64_t ready_us = bucket->full_at_us - (rate.burst - 1) * interval_us(rate);
    return greatest(0, (ready_us - now_ms * 1000 + 999) / 1000);
}

void bucket_spend(struct bucket *bucket, struct rate rate, int64_t count, int64_t now_ms)
{
    bucket->full_at_us = greatest(bucket->full_at_us, now_ms * 1000) + count * interval_us(rate);
}

void bucket_take(struct bucket *bucket, struct rate rate, int64_t now_ms)
{
    bucket_spend(bucket, rate, 1, now_ms);
}

bool bucket_is_full(const struct bucket *bucket, int64_t now_ms)
{
    return bucket->full_at_us <= now_ms * 1000;
}

bool bucket_try(struct bucket *bucket, struct rate rate, int64_t now_ms)
{
    if (bucket_wait_ms(bucket, rate, now_ms))
        return false;
    bucket_take(bucket, rate, now_ms);
    return true;
}

int64_t throttle_wait_ms(const struct throttle *throttle, const char *key, struct rate rate,
                         int64_t now_ms)
{
    const struct bucket *bucket = dict_get(&throttle->buckets, key);
    return bucket ? bucket_wait_ms(bucket, rate, now_ms) : 0;
}

static void forget_full(struct throttle *throttle, int64_t now_ms)
{
    DICT_EACH (entry, &throttle->buckets) {
        struct bucket *bucket = entry->item;
        if (bucket_is_full(bucket, now_ms)) {
            dict_set(&throttle->buckets, entry->key, NULL);
            free(bucket);
        }
    }
    throttle->sweep_at = 2 * throttle->buckets.count + 64;
}

void throttle_take(struct throttle *throttle, const char *key, struct rate rate, int64_t now_ms)
{
    if (throttle->buckets.count >= throttle->sweep_at)
        forget_full(throttle, now_ms);
    struct bucket *bucket = dict_get(&throttle->buckets, key);
    if (!bucket) {
        bucket = alloc(sizeof *bucket);
        dict_set(&throttle->buckets, key, bucket);
    }
    bucket_take(bucket, rate, now_ms);
}

void throttle_free(struct throttle *throttle)
{
    dict_free(&throttle->buckets, free);
}
