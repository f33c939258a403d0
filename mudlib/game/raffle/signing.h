/* The game's key, the seeds that vouch for it, and the signing of each round's record. */
#pragma once

#include "core/command.h"
#include "object/variable.h"
#include "rules/seal.h"

/* The daemon's secret variable, and the key of each raffle's `history` that holds the SHA-256 of
 * its newest record. */
#define SIGNING_KEY "signing_key"
#define NEWEST_RECORD "record"

extern const struct command cmd_receipt;

/* Before any round gets a seed. A game without a key gets one, and its old records are signed. */
bool signing_boot(struct tx *tx);
/* From the daemon's variables. *has_key is false in a folder that has not been upgraded yet. */
bool signing_read_key(struct value variables, struct draw_key *key, bool *has_key,
                      struct error *error);
struct draw_key signing_key(const struct tx *tx);
/* Keeps the nonce that it is made from. */
struct seed signing_new_seed(struct tx *tx, struct var raffle);

/* A snapshot of a closed round, for the end of its record. */
struct sealing *sealing_new(struct tx *tx, struct var raffle);
/* A worker may run this. */
void sealing_sign(struct sealing *self, struct buffer *record);
/* Makes the record the newest of its raffle's chain. */
void sealing_store(struct tx *tx, struct var raffle, const struct sealing *self);
void sealing_free(struct sealing *self);
