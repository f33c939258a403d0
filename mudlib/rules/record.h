/* Reads a draw's record, and checks all that follows from the record alone. Whose key it should
 * have, and whether it may be unsigned, is for the caller to judge. */
#pragma once

#include "base/arena.h"
#include "rules/paste.h"
#include "rules/seal.h"

/* Start with zeros. */
struct record {
    struct arena arena;
    struct draw draw;
    struct seed commitment, previous, key;
    size_t *winners; /* as the seed gives them; NULL until the entries are complete */
    size_t winner_count;
    struct draw_entry *voided;
    size_t voided_count;
    struct seed *replaced; /* nonces, as far as they are known */
    size_t replaced_count;
    const char *when, *ending; /* "" if unknown */
    bool is_signed, has_nonce, replaces_unknown;
    struct buffer text; /* its lines as the game wrote them, up to the signature */

    /* How far the reading has got. */
    size_t entry_capacity, voided_capacity, replaced_capacity;
    size_t listed[PART_SIGNATURE + 1];
    struct seed nonce;
    struct signature signature;
    enum record_part last_part;
    size_t last_line;
};

/* Moves to the first line of the text's first record. */
bool record_find(struct paste *paste, struct error *error);
/* Reads from there up to the next record; *more says whether there is one. */
bool record_read(struct record *record, struct paste *paste, bool *more, struct error *error);
void record_free(struct record *record);

const char *record_winner(const struct record *record, size_t index);
