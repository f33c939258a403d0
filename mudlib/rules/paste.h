/* Finds the lines of draw records in text that was copied from a screen or a client's log. A line
 * that starts like one of them is given out even if the rest is wrong, so that the fault is named;
 * any other line is passed over. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

/* In the order in which a record has them. */
enum record_part { PART_RAFFLE, PART_COMMITMENT, PART_SEED, PART_ENTRY, PART_WINNER };

/* One more than the longest line has, so that a word too many shows. */
enum { PASTE_WORDS = 7 };

/* Start with `at` and `end` set, and free `text` afterwards. The rest describes the latest line. */
struct paste {
    const char *at, *end;
    size_t line_number;
    enum record_part part;
    const char *words[PASTE_WORDS]; /* "" past the last */
    struct buffer text;
};

/* Returns false at the end of the text. */
bool paste_next(struct paste *paste);
