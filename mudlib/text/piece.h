/* Markup taken apart into the pieces that a screen shows, and into lines that fit it. Rendering,
 * tables and grammar all read markup through this, so they agree on what is a colour. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum piece_kind {
    PIECE_END,
    PIECE_NEWLINE,
    PIECE_ASCII,     /* printable bytes, a column each; a tab comes as a space */
    PIECE_CHARACTER, /* one that is not ASCII */
    PIECE_ESCAPE,    /* a plain %^ */
    PIECE_COLOUR,    /* this and all after it show nothing */
    PIECE_RESET,
    PIECE_LINK, /* opens one; its PIECE_LINK_END is sure to come before any other link */
    PIECE_LINK_END,
    PIECE_CONTROL,
};

struct piece {
    enum piece_kind kind;
    int width;
    const char *next; /* where the following piece starts */
    union {
        const char *text; /* `width` bytes of ASCII or an escape; a colour's ANSI sequence,
                             or its code for palette_add(); a link's command, up to a mark */
        int32_t code;     /* of a character */
    };
};

/* A run of ASCII is cut after `most` bytes, which is at least 1, or sooner. */
struct piece piece_at(const char *markup, size_t most);

/* Of so many bytes, how many at the start are printable ASCII that opens no code. */
size_t piece_plain_length(const char *markup, size_t length);

/* The start of the first piece that shows, or that ends the line. */
const char *piece_skip_colours(const char *markup);
/* The same, past spaces too, which it counts. */
const char *piece_skip_spaces(const char *markup, int *count);

struct fit {
    const char *end;  /* of what is shown */
    const char *next; /* past the spaces at a break: the next word, an LF or the NUL */
};

/* As much of a line as fits in `width` columns, and never nothing of a line that has something. */
struct fit piece_fit(const char *markup, int width);
