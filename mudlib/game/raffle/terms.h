/* Terms as a wizard types them. raffle.h has what a single one may be. */
#pragma once

#include "base/error.h"
#include "object/variable.h"

/* Reads `key=value ...`, or refuses after the words of `lead`. */
struct value terms_read(struct tx *tx, const char *text, const char *lead);
/* Without the quotation marks around it, if it has any. */
const char *terms_unquote(struct tx *tx, const char *text);
/* Whether the key's value may have spaces in it without quotation marks. */
bool term_is_phrase(const char *key);
/* Whether a change applies at once, and not from the next round. */
bool term_is_immediate(const char *key);
/* Among changes, 0 or "" takes a term away. */
bool term_is_cleared(const char *field, struct value value);

/* Cuts up the text, and adds its entries to the array `pool`. */
bool pool_read(struct world *world, char *text, struct value pool, struct error *error);
const char *pool_spelling(struct tx *tx, struct value pool);
