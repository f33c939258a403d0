/* The signed end of a draw's record, and receipts: formats that docs/draws.md sets out. Nothing
 * here touches the game, so a worker thread may run it. */
#pragma once

#include "rules/draw.h"

enum { PRIZE_WORD_LIMIT = 70 };

/* Ed25519. */
struct draw_key {
    struct seed secret, public;
};

/* It is written as two lines, so that neither passes 80 columns. */
struct signature {
    struct seed halves[2];
};

/* What a record says after its winners. The texts are as its lines have them. */
struct seal {
    struct draw_entry *voided; /* without shares */
    const char **prizes, **replaces;
    size_t voided_count, prize_count, replaces_count;
    const char *drawn;
    const char *previous; /* "" for a raffle's first record */
    const char *nonce;    /* NULL for a round that began before there was a key */
};

struct draw_key draw_key_from(const struct seed *secret);
/* So a commitment vouches for the key too. */
struct seed draw_seed_from(const struct seed *nonce, const struct seed *public_key);

/* Completes what draw_run() wrote, and returns the next record's `previous`. It sorts `voided`. */
struct hex seal_record(struct buffer *record, const struct seal *seal, const struct draw_key *key);
bool signature_holds(const struct signature *signature, const struct buffer *text,
                     const struct seed *public_key);

struct receipt {
    const char *raffle, *name;
    int64_t round, tickets;
    struct seed commitment;
    struct signature stamp;
};

/* Adds its four lines to `out`, with a new stamp. */
void receipt_write(struct buffer *out, const struct receipt *receipt, const struct draw_key *key);
bool receipt_holds(const struct receipt *receipt, const struct seed *public_key);
