/* Finds the lines of records and receipts in text that was copied from a screen or a client's log.
 * A line that starts like one of them is given out even if the rest is wrong, so that the fault is
 * named; any other line is passed over. */
#pragma once

#include "base/arena.h"
#include "base/buffer.h"
#include "base/error.h"
#include "base/stream.h"

#include <stdbool.h>

/* In the order in which a record has them, and then a receipt. */
enum record_part {
    PART_RAFFLE,
    PART_COMMITMENT,
    PART_SEED,
    PART_ENTRY,
    PART_WINNER,
    PART_VOID,
    PART_PRIZE,
    PART_DRAWN,
    PART_REPLACES,
    PART_PREVIOUS,
    PART_NONCE,
    PART_KEY,
    PART_SIGNATURE,
    PART_RECEIPT,
    PART_FOR,
    PART_STAMP
};

/* One more than the longest line has, so that a word too many shows. */
enum { PASTE_WORDS = 7 };

/* Free `text` afterwards. The rest describes the latest line. */
struct paste {
    const char *at, *end;
    size_t line_number;
    enum record_part part;
    const char *words[PASTE_WORDS]; /* "" past the last */
    struct buffer text;
};

struct paste paste_start(const char *text, size_t length);
/* Returns false at the end of the text. */
bool paste_next(struct paste *paste);

/* "seed", and "seed HEX". */
const char *paste_word(enum record_part part);
const char *paste_pattern(enum record_part part);
/* Whether the latest line has as many words as it should. */
bool paste_check_form(const struct paste *paste, struct error *error);
/* Its second word. */
bool paste_hex(const struct paste *paste, struct seed *bytes, struct error *error);
bool paste_count(const char *word, const char *what, int64_t *count, struct error *error);
bool paste_name(struct arena *arena, const char *word, const char **name, struct error *error);
