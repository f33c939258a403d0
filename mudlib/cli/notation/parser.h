/* What the parts of the notation's reader share. A parser sees one line at a time, since no value
 * spans two. A function that fails sets the error and gives NIL. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "value/value.h"

enum dialect {
    DIALECT_FLUFFOS, /* also MudOS's, and our own */
    DIALECT_LDMUD,
    DIALECT_OLD, /* LDMud's before it had a header: a string outside containers has no escapes */
};

struct place {
    size_t line, column;
};

struct parser {
    const char *line, *at, *end;
    size_t line_number;
    enum dialect dialect;
    int depth_limit;
    struct buffer token;
    struct value shared;    /* each id to ({value, size}), or to ({}) while it is being read */
    size_t expansion;       /* the bytes of text that references have stood for so far */
    struct place backslash; /* the first in a string without escapes; line 0 if there is none */
    struct place fault;
    struct error *error;
};

struct place parser_place(const struct parser *parser, const char *where);
struct value parser_fail(struct parser *parser, const char *where, const char *format, ...)
    PRINTF_LIKE(3);
/* For something that only the other driver writes. */
struct value parser_fail_dialect(struct parser *parser, const char *where, const char *what);
struct value parser_fail_depth(struct parser *parser, const char *where);

void parser_skip_spaces(struct parser *parser);
bool parser_sees(struct parser *parser, char mark);
/* Consumes all of the marks, which spaces may part, or none. */
bool parser_accept(struct parser *parser, const char *marks);
/* Letters, digits and any of `others`; good until the next token. */
const char *parser_word(struct parser *parser, const char *others);

/* The text up to `end`, with no escapes. */
struct value parser_plain_text(struct parser *parser, const char *end);
/* `depth` is how many containers are around it. */
struct value parser_string(struct parser *parser, int depth);
struct value parser_bytes(struct parser *parser);
struct value parser_number(struct parser *parser);
struct value parser_value(struct parser *parser, int depth);
