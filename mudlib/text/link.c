#include "text/link.h"

#include "text/piece.h"

#include <ctype.h>
#include <string.h>

#define BLANKS " \t\r\n"

enum { LONGEST_QUOTED = 40 };

static bool is_word_letter(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_';
}

/* After a space, a bracket, a double quote or a colour, a quote is no apostrophe. */
static bool may_open(const char *text, const char *quote)
{
    return quote == text || strchr(BLANKS "(\"^", quote[-1]);
}

static const char *skip_colours(const char *at)
{
    return *at == '%' ? piece_skip_colours(at) : at;
}

/* The closing quote of the command that starts here, or NULL if it is not one. */
static const char *closing_quote(const char *at)
{
    char last = '\0';
    at = skip_colours(at);
    if (!islower((unsigned char)*at))
        return NULL;
    for (int count = 0; count < LONGEST_QUOTED; count++) {
        size_t blanks = strspn(at, BLANKS);
        if (!blanks && !is_word_letter(*at) && *at != '.' && *at != '-')
            break;
        last = *at;
        at = skip_colours(at + (blanks ? blanks : 1));
    }
    return *at == '\'' && is_word_letter(last) && !is_word_letter(at[1]) ? at : NULL;
}

const char *link_quoted_commands(struct arena *arena, const char *constant)
{
    if (!strchr(constant, '\''))
        return constant;
    struct buffer *out = arena_buffer(arena);
    const char *done = constant;
    for (const char *quote = constant; (quote = strchr(quote, '\'')); quote++) {
        const char *closing = may_open(constant, quote) ? closing_quote(quote + 1) : NULL;
        if (!closing)
            continue;
        buffer_add(out, done, (size_t)(quote + 1 - done));
        buffer_add_byte(out, *LINK_OPEN);
        buffer_add(out, quote + 1, (size_t)(closing - quote - 1));
        buffer_add_byte(out, *LINK_CLOSE);
        done = quote = closing;
    }
    buffer_add_text(out, done);
    return buffer_text(out);
}

void link_add_opening(struct buffer *out, const char *command)
{
    buffer_add_text(out, LINK_OPEN);
    for (const char *end = command + link_marks_span(command); command < end;) {
        size_t blanks = strspn(command, BLANKS);
        struct piece piece = piece_at(command, 1);
        if (blanks)
            buffer_add_byte(out, ' ');
        else if (piece.kind == PIECE_ASCII)
            buffer_add_byte(out, *command);
        command = blanks ? command + blanks : piece.next;
    }
    buffer_add_text(out, LINK_SHOWS);
}
