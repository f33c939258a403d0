#include "rules/seal.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(struct signature) == crypto_sign_BYTES, "a signature is its two halves");
_Static_assert(sizeof(struct draw_key) == crypto_sign_SECRETKEYBYTES, "as libsodium has it");

struct draw_key draw_key_from(const struct seed *secret)
{
    struct draw_key key;
    struct seed public;
    crypto_sign_seed_keypair(public.bytes, (unsigned char *)&key, secret->bytes);
    return key;
}

struct seed draw_seed_from(const struct seed *nonce, const struct seed *public_key)
{
    struct seed both[] = {*nonce, *public_key}, seed;
    crypto_hash_sha256(seed.bytes, (const unsigned char *)both, sizeof both);
    return seed;
}

/* Signs what `text` has from `start` on. */
static void add_signature(struct buffer *text, size_t start, const char *word,
                          const struct draw_key *key)
{
    struct signature signature;
    crypto_sign_detached((unsigned char *)&signature, NULL,
                         (const unsigned char *)text->data + start, text->length - start,
                         (const unsigned char *)key);
    for (size_t i = 0; i < COUNT_OF(signature.halves); i++)
        buffer_printf(text, "%s %s\n", word, seed_to_hex(&signature.halves[i]).text);
}

bool signature_holds(const struct signature *signature, const struct buffer *text,
                     const struct seed *public_key)
{
    return crypto_sign_verify_detached((const unsigned char *)signature,
                                       (const unsigned char *)text->data, text->length,
                                       public_key->bytes) == 0;
}

/* A reader takes whatever stands before > or ] for a prompt, so a word must have neither. */
static void add_prize(struct buffer *record, size_t place, const char *word)
{
    buffer_printf(record, "prize %zu %s", place, *word ? "" : "unknown");
    for (size_t i = 0; word[i] && i < PRIZE_WORD_LIMIT; i++)
        if (word[i] > ' ' && word[i] <= '~' && !strchr(">]", word[i]))
            buffer_add_byte(record, word[i]);
        else
            buffer_add_byte(record, '_');
    buffer_add_byte(record, '\n');
}

struct hex seal_record(struct buffer *record, const struct seal *seal, const struct draw_key *key)
{
    if (seal->voided_count)
        qsort(seal->voided, seal->voided_count, sizeof *seal->voided, draw_by_name);
    for (size_t i = 0; i < seal->voided_count; i++)
        buffer_printf(record, "void %s %" PRId64 "\n", seal->voided[i].name,
                      seal->voided[i].tickets);
    for (size_t i = 0; i < seal->prize_count; i++)
        add_prize(record, i + 1, seal->prizes[i]);
    buffer_printf(record, "drawn %s\n", seal->drawn);
    for (size_t i = 0; i < seal->replaces_count; i++)
        buffer_printf(record, "replaces %s\n", seal->replaces[i]);
    buffer_printf(record, "previous %s\n",
                  *seal->previous ? seal->previous : seed_to_hex(&(struct seed){0}).text);
    if (seal->nonce)
        buffer_printf(record, "nonce %s\n", seal->nonce);
    buffer_printf(record, "key %s\n", seed_to_hex(&key->public).text);
    add_signature(record, 0, "signature", key);
    return sha256_hex(record->data, record->length);
}

static void add_receipt_lines(struct buffer *out, const struct receipt *receipt)
{
    buffer_printf(out, "receipt %s round %" PRId64 " %s %" PRId64 "\nfor %s\n", receipt->raffle,
                  receipt->round, receipt->name, receipt->tickets,
                  seed_to_hex(&receipt->commitment).text);
}

void receipt_write(struct buffer *out, const struct receipt *receipt, const struct draw_key *key)
{
    size_t start = out->length;
    add_receipt_lines(out, receipt);
    add_signature(out, start, "stamp", key);
}

bool receipt_holds(const struct receipt *receipt, const struct seed *public_key)
{
    struct buffer lines = {0};
    add_receipt_lines(&lines, receipt);
    bool holds = signature_holds(&receipt->stamp, &lines, public_key);
    buffer_free(&lines);
    return holds;
}
