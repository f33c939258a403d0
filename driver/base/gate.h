/* A point in the store's progress. Output waits behind a gate until the store has passed it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct gate {
    uint64_t synced; /* the journal has this record on disk */
    uint64_t filed;  /* the files that this record makes or removes are in place */
};

static inline bool gate_is_open(struct gate gate, struct gate progress)
{
    return gate.synced <= progress.synced && gate.filed <= progress.filed;
}
