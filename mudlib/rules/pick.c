#include "rules/pick.h"

size_t pick_weighted(struct stream *stream, size_t count,
                     uint128 (*weight_of)(const void *context, size_t index), const void *context)
{
    uint128 total = 0;
    for (size_t i = 0; i < count; i++)
        total += weight_of(context, i);
    uint128 number = stream_below(stream, total);
    for (size_t i = 0;; i++) {
        uint128 weight = weight_of(context, i);
        if (number < weight)
            return i;
        number -= weight;
    }
}

size_t pick_by_sums(struct stream *stream, const uint128 *sums, size_t count)
{
    uint128 number = stream_below(stream, sums[count - 1]);
    size_t low = 0, high = count - 1;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (number < sums[middle])
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static uint128 listed_weight(const void *weights, size_t index)
{
    return ((const uint128 *)weights)[index];
}

size_t pick_several(struct stream *stream, uint128 *weights, size_t count, size_t *picked,
                    size_t wanted)
{
    size_t possible = 0;
    for (size_t i = 0; i < count; i++)
        possible += weights[i] > 0;
    if (wanted > possible)
        wanted = possible;
    for (size_t i = 0; i < wanted; i++) {
        picked[i] = pick_weighted(stream, count, listed_weight, weights);
        weights[picked[i]] = 0;
    }
    return wanted;
}
