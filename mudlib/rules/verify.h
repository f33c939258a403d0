/* Checks a draw's record, taken as a player would paste it from a screen. */
#pragma once

#include "rules/record.h"

/* What the player knows beside the record. Either may be NULL. */
struct evidence {
    const struct seed *key;
    const struct buffer *receipts; /* a text, with at least one that is of a record */
};

/* Checks every record in the text, of which there must be one, and the receipts beside them. Adds
 * a few lines to `report` on what each shows; an error names the line and the cause. */
bool verify_records(const char *text, size_t length, struct evidence evidence,
                    struct buffer *report, struct error *error);
/* Refuses a record that `key` did not sign; or, if that is NULL, one whose commitment does not
 * vouch for its key. */
bool verify_signer(const struct record *record, const struct seed *key, struct error *error);
