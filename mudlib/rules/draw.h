/* The raffle draw, and the record by which anyone can check it. Both are released formats, set out
 * in docs/draws.md. Nothing here touches the game, so a worker thread may run it. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/stream.h"

enum { FULL_SHARE = 32, SHARE_MEMORY = 5, DRAW_NAME_LIMIT = 32 };

struct draw_entry {
    const char *name; /* lower case */
    int64_t tickets;
    int share;
};

struct draw {
    const char *raffle;
    int64_t round;
    size_t places;
    struct seed seed;
    struct draw_entry *entries;
    size_t entry_count;
};

/* 1 to 32 of a-z, 0-9 and -, starting with a letter. */
bool draw_name_is_valid(const char *name);
/* The share of somebody whose latest win was `rounds_ago`; 0 stands for never. */
int draw_share(int64_t rounds_ago);
struct hex draw_commitment(const struct seed *seed);
/* Compares two entries. */
int draw_by_name(const void *a, const void *b);

/* Sorts the entries by name, writes the winners' indexes to `winners` (which has room for the
 * lesser of places and entries), adds the record to `record`, and returns how many won. */
size_t draw_run(struct draw *draw, size_t *winners, struct buffer *record);
