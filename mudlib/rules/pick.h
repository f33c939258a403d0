/* The one weighted pick, through which all chance goes. Its use of the stream is a released format:
 * it takes a number below the total, and finds the entry in whose stretch the number lies. */
#pragma once

#include "base/stream.h"

/* Entry i has weight_of(context, i). Those of weight 0 are never picked; the total is above 0 and
 * fits 128 bits. */
size_t pick_weighted(struct stream *stream, size_t count,
                     uint128 (*weight_of)(const void *context, size_t index), const void *context);

/* The same pick by binary search, where sums[i] is the weight of entries 0 to i together. */
size_t pick_by_sums(struct stream *stream, const uint128 *sums, size_t count);

/* Picks up to `wanted` different entries, one after another, and writes their indexes to `picked`
 * in that order. Their weights become 0. Returns how many there were to pick. */
size_t pick_several(struct stream *stream, uint128 *weights, size_t count, size_t *picked,
                    size_t wanted);
