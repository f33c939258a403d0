#include "cli/notation/parser.h"

#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

/* Columns are characters, as an editor counts them. */
struct place parser_place(const struct parser *parser, const char *where)
{
    struct place place = {parser->line_number, 1};
    for (const char *at = parser->line; at < where; place.column++)
        at += utf8_read(at, (size_t)(where - at)).length;
    return place;
}

struct value parser_fail(struct parser *parser, const char *where, const char *format, ...)
{
    struct buffer cause = {0};
    va_list args;
    va_start(args, format);
    buffer_vprintf(&cause, format, args);
    va_end(args);
    parser->fault = parser_place(parser, where);
    error_set(parser->error, "%zu:%zu: %s", parser->fault.line, parser->fault.column,
              buffer_text(&cause));
    buffer_free(&cause);
    return NIL;
}

struct value parser_fail_dialect(struct parser *parser, const char *where, const char *what)
{
    bool fluffos = parser->dialect == DIALECT_FLUFFOS;
    return parser_fail(parser, where, "%s is %s's notation, but the file is in %s's", what,
                       fluffos ? "LDMud" : "FluffOS", fluffos ? "FluffOS" : "LDMud");
}

struct value parser_fail_depth(struct parser *parser, const char *where)
{
    return parser_fail(parser, where, "nested too deep (the limit is %d)", parser->depth_limit);
}

void parser_skip_spaces(struct parser *parser)
{
    while (parser->at < parser->end && isspace((unsigned char)*parser->at))
        parser->at++;
}

bool parser_sees(struct parser *parser, char mark)
{
    parser_skip_spaces(parser);
    return parser->at < parser->end && *parser->at == mark;
}

bool parser_accept(struct parser *parser, const char *marks)
{
    parser_skip_spaces(parser);
    const char *start = parser->at;
    for (; *marks; marks++, parser->at++) {
        if (!parser_sees(parser, *marks)) {
            parser->at = start;
            return false;
        }
    }
    return true;
}

const char *parser_word(struct parser *parser, const char *others)
{
    const char *start = parser->at;
    while (parser->at < parser->end && *parser->at &&
           (isalnum((unsigned char)*parser->at) || strchr(others, *parser->at)))
        parser->at++;
    buffer_cut(&parser->token, 0);
    buffer_add(&parser->token, start, (size_t)(parser->at - start));
    return parser->token.data;
}
