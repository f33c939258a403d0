/* What one screen can show, and how colours and characters step down to that. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>

enum palette { PALETTE_NONE, PALETTE_16, PALETTE_256, PALETTE_TRUE };
enum alphabet { ALPHABET_UTF8, ALPHABET_LATIN1, ALPHABET_ASCII };

struct screen {
    int width; /* in columns; 0 does not wrap */
    enum palette palette;
    enum alphabet alphabet;
    bool is_spoken; /* by a screen reader, so layout and drawing mean nothing */
    bool has_links; /* it is sent their marks */
};

static inline bool screen_equal(struct screen a, struct screen b)
{
    return a.width == b.width && a.palette == b.palette && a.alphabet == b.alphabet &&
           a.is_spoken == b.is_spoken && a.has_links == b.has_links;
}

/* Adds the sequence for the palette's nearest colour to a code such as #ff8800 or B_#ff8800. */
void palette_add(struct buffer *out, const char *code, enum palette palette);
/* The markup, still in UTF-8, with each character that the alphabet lacks spelt in ones it has. */
const char *alphabet_fit(struct arena *arena, const char *markup, enum alphabet alphabet);
/* For comparing names: in lower case, without accents, and with ASCII's quotes and dashes. It is
 * not for showing, since it may spell a colour code. */
char *alphabet_fold(struct arena *arena, const char *text);
