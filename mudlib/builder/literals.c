/* Marks the quoted commands in a file's string literals, before it is compiled. A literal is the
 * builder's own text whatever a script later joins to it, and nothing else is marked, so a script
 * may repeat what a player typed without making a link of it. */
#include "private.h"

#include "text/link.h"

#include <ctype.h>
#include <string.h>

#define BLANKS " \t\r\n"

/* The length of the [[ or [==[ that stands here, or 0. */
static size_t long_bracket(const char *at)
{
    size_t level = *at == '[' ? strspn(at + 1, "=") : 0;
    return *at == '[' && at[1 + level] == '[' ? level + 2 : 0;
}

/* Where the text between long brackets ends. */
static const char *long_text_end(const char *at, size_t bracket)
{
    for (; *(at = strchrnul(at, ']')); at++)
        if (strspn(at + 1, "=") == bracket - 2 && at[bracket - 1] == ']')
            break;
    return at;
}

static const char *short_text_end(const char *at, char quote)
{
    while (*at && *at != quote)
        at += *at == '\\' && at[1] ? 2 : 1;
    return at;
}

struct token {
    const char *start, *end;
    const char *text, *text_end; /* of a string, without its delimiters; otherwise NULL */
};

/* Comments and blanks are skipped. At the end of the source, the token is empty. */
static struct token token_at(const char *at)
{
    while (strncmp(at += strspn(at, BLANKS), "--", 2) == 0) {
        size_t bracket = long_bracket(at + 2);
        at = bracket ? long_text_end(at + 2 + bracket, bracket) : strchrnul(at, '\n');
        at += *at ? bracket : 0;
    }
    struct token token = {.start = at, .end = at};
    size_t bracket = long_bracket(at), delimiter = bracket ? bracket : 1;
    if (bracket || *at == '"' || *at == '\'') {
        token.text = at + delimiter;
        token.text_end =
            bracket ? long_text_end(token.text, bracket) : short_text_end(token.text, *at);
        token.end = token.text_end + (*token.text_end ? delimiter : 0);
        return token;
    }
    while (isalnum((unsigned char)*token.end) || *token.end == '_')
        token.end++;
    if (token.end == at && *at)
        token.end += strchr("=~", *at) && at[1] == '=' ? 2 : 1;
    return token;
}

static bool token_is(struct token token, const char *spelling)
{
    return (size_t)(token.end - token.start) == strlen(spelling) &&
           strncmp(token.start, spelling, strlen(spelling)) == 0;
}

static bool is_comparison(struct token token)
{
    return token_is(token, "==") || token_is(token, "~=");
}

/* What is compared, sought, used as a key or a seed, or raised as an error must stay as it is. */
static bool takes_plain_text(struct token function)
{
    return token_is(function, "find") || token_is(function, "seeded") ||
           token_is(function, "error") || token_is(function, "assert");
}

const char *mark_literals(struct arena *arena, const char *source)
{
    struct buffer *out = arena_buffer(arena);
    const char *done = source;
    int plain_depth = 0; /* of the brackets in a call that takes plain text */
    struct token before = {.start = source, .end = source}, token = token_at(source);
    while (token.start < token.end) {
        struct token after = token_at(token.end);
        if (token_is(token, "(") && (plain_depth || takes_plain_text(before)))
            plain_depth++;
        else if (token_is(token, ")") && plain_depth)
            plain_depth--;
        size_t length = token.text ? (size_t)(token.text_end - token.text) : 0;
        if (length && memchr(token.text, '\'', length) && !plain_depth && !is_comparison(before) &&
            !is_comparison(after) && !token_is(after, "]")) {
            buffer_add(out, done, (size_t)(token.text - done));
            buffer_add_text(out,
                            link_quoted_commands(arena, arena_copy(arena, token.text, length)));
            done = token.text_end;
        }
        before = token;
        token = after;
    }
    buffer_add_text(out, done);
    return buffer_text(out);
}

const char *without_links(struct arena *arena, const char *text)
{
    if (!strchr(text, *LINK_OPEN))
        return text;
    char *copy = arena_text(arena, text);
    link_marks_drop(copy, strlen(copy));
    return copy;
}
