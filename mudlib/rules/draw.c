#include "rules/draw.h"

#include "rules/pick.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

bool draw_name_is_valid(const char *name)
{
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-");
    return *name >= 'a' && *name <= 'z' && !name[length] && length <= DRAW_NAME_LIMIT;
}

/* A win costs half the share, and what it costs halves with each round after. */
int draw_share(int64_t rounds_ago)
{
    if (rounds_ago < 1 || rounds_ago > SHARE_MEMORY)
        return FULL_SHARE;
    return FULL_SHARE - (FULL_SHARE >> rounds_ago);
}

struct hex draw_commitment(const struct seed *seed)
{
    return sha256_hex(seed->bytes, sizeof seed->bytes);
}

int draw_by_name(const void *a, const void *b)
{
    return strcmp(((const struct draw_entry *)a)->name, ((const struct draw_entry *)b)->name);
}

/* Adds the record as far as its last entry, and returns the label of the round's stream. */
static struct hex write_entries(const struct draw *draw, struct buffer *record)
{
    struct buffer hashed = {0};
    buffer_printf(&hashed, "raffle %s round %" PRId64 " prizes %zu\n", draw->raffle, draw->round,
                  draw->places);
    buffer_printf(record, "%scommitment %s\nseed %s\n", hashed.data,
                  draw_commitment(&draw->seed).text, seed_to_hex(&draw->seed).text);
    size_t heading = hashed.length;
    for (size_t i = 0; i < draw->entry_count; i++)
        buffer_printf(&hashed, "entry %s %" PRId64 " %d\n", draw->entries[i].name,
                      draw->entries[i].tickets, draw->entries[i].share);
    buffer_add(record, hashed.data + heading, hashed.length - heading);
    struct hex label = sha256_hex(hashed.data, hashed.length);
    buffer_free(&hashed);
    return label;
}

size_t draw_run(struct draw *draw, size_t *winners, struct buffer *record)
{
    if (draw->entry_count)
        qsort(draw->entries, draw->entry_count, sizeof *draw->entries, draw_by_name);
    struct hex label = write_entries(draw, record);
    struct stream stream = stream_start(&draw->seed, label.text);

    uint128 *weights = alloc_resize(NULL, draw->entry_count, sizeof *weights);
    for (size_t i = 0; i < draw->entry_count; i++)
        weights[i] = (uint128)draw->entries[i].tickets * (uint128)draw->entries[i].share;
    size_t count = pick_several(&stream, weights, draw->entry_count, winners, draw->places);
    free(weights);

    for (size_t i = 0; i < count; i++)
        buffer_printf(record, "winner %zu %s\n", i + 1, draw->entries[winners[i]].name);
    return count;
}
