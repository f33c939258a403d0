#include "value/notation.h"

#include "base/words.h"
#include "value/mapping.h"
#include "value/real.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* It sees one line at a time, since no value spans two. A function that fails gives NIL. */
struct parser {
    const char *line, *at, *end;
    size_t line_number;
    int depth_limit;
    struct buffer token;
    struct error *error;
};

static struct value PRINTF_LIKE(3)
    fail(struct parser *parser, const char *where, const char *format, ...)
{
    size_t column = 1;
    for (const char *at = parser->line; at < where; at++)
        column += ((unsigned char)*at & 0xc0) != 0x80; /* characters, as an editor counts */
    struct buffer cause = {0};
    va_list args;
    va_start(args, format);
    buffer_vprintf(&cause, format, args);
    va_end(args);
    error_set(parser->error, "%zu:%zu: %s", parser->line_number, column, buffer_text(&cause));
    buffer_free(&cause);
    return NIL;
}

static void skip_spaces(struct parser *parser)
{
    while (parser->at < parser->end && isspace((unsigned char)*parser->at))
        parser->at++;
}

static bool sees(struct parser *parser, char mark)
{
    skip_spaces(parser);
    return parser->at < parser->end && *parser->at == mark;
}

/* Consumes all of the marks, which spaces may part, or none. */
static bool accept_marks(struct parser *parser, const char *marks)
{
    skip_spaces(parser);
    const char *start = parser->at;
    for (; *marks; marks++, parser->at++) {
        if (!sees(parser, *marks)) {
            parser->at = start;
            return false;
        }
    }
    return true;
}

/* Letters, digits and any of `others`; good until the next token. */
static const char *read_word(struct parser *parser, const char *others)
{
    const char *start = parser->at;
    while (parser->at < parser->end && *parser->at &&
           (isalnum((unsigned char)*parser->at) || strchr(others, *parser->at)))
        parser->at++;
    buffer_cut(&parser->token, 0);
    buffer_add(&parser->token, start, (size_t)(parser->at - start));
    return parser->token.data;
}

/* The byte that the text after a backslash stands for, or -1. FluffOS never writes \n, but a person
 * can type it, unlike the raw CR. */
static int read_escape(struct parser *parser)
{
    char byte = *parser->at++;
    if (byte == '"' || byte == '\\' || byte == '\r')
        return byte;
    if (byte == 'n')
        return '\n';
    if (byte != 'x' || parser->end - parser->at < 2 || !isxdigit((unsigned char)parser->at[0]) ||
        !isxdigit((unsigned char)parser->at[1]))
        return -1;
    parser->at += 2;
    return (int)strtol((char[]){parser->at[-2], parser->at[-1], '\0'}, NULL, 16);
}

static struct value read_string(struct parser *parser)
{
    const char *start = parser->at++;
    buffer_cut(&parser->token, 0);
    while (parser->at < parser->end) {
        const char *where = parser->at++;
        int byte = (unsigned char)*where;
        if (byte == '"')
            return string_new_bytes(parser->token.data, parser->token.length);
        if (byte == '\r')
            byte = '\n';
        else if (byte == '\\' && parser->at < parser->end)
            byte = read_escape(parser);
        if (byte < 0)
            return fail(parser, where, "unknown escape; write a backslash as \\\\");
        buffer_add_byte(&parser->token, byte);
    }
    return fail(parser, start, "the string is not closed on its line");
}

static struct value read_number(struct parser *parser)
{
    const char *start = parser->at, *word = read_word(parser, "+-.");
    if (words_end_with(word, "nan")) {
        parser->at = start;
        word = read_word(parser, "+-()");
    }
    const char *digits = word + (*word == '-' || *word == '+');
    if (!*word)
        return fail(parser, start, "expected a value");
    bool whole = !digits[strspn(digits, "0123456789")];
    struct value number = {.type = whole ? VALUE_INT : VALUE_FLOAT};
    const char *fault = whole ? words_to_int(word, &number.integer) : real_read(word, &number.real);
    return fault ? fail(parser, start, "'%.40s' %s", word, fault) : number;
}

static struct value read_value(struct parser *parser, int depth);

/* FluffOS leaves the slot of an object empty, and restores it as 0. */
static struct value read_slot(struct parser *parser, char delimiter, int depth)
{
    return sees(parser, delimiter) ? value_int(0) : read_value(parser, depth);
}

static bool read_item(struct parser *parser, struct value array, int depth)
{
    struct value item = read_slot(parser, ',', depth);
    if (item.type != VALUE_NIL)
        array_push_take(array, item);
    return item.type != VALUE_NIL;
}

static bool read_pair(struct parser *parser, struct value mapping, int depth)
{
    const char *start = parser->at;
    struct value key = read_slot(parser, ':', depth), value = NIL;
    if (key.type == VALUE_NIL)
        return false;
    if (mapping_find(mapping, key).type != VALUE_NIL)
        fail(parser, start, "this key is repeated");
    else if (!accept_marks(parser, ":"))
        fail(parser, parser->at, "expected ':' after the key");
    else
        value = read_slot(parser, ',', depth);
    mapping_put_take(mapping, key, value);
    value_release(key);
    return value.type != VALUE_NIL;
}

static const struct container {
    const char *open, *close;
    struct value (*create)(void);
    bool (*read_member)(struct parser *parser, struct value container, int depth);
} containers[] = {
    {"({", "})", array_new, read_item},
    {"([", "])", mapping_new, read_pair},
    {"(/", "/)", array_new, read_item}, /* a class, whose members have no names in the file */
};

static struct value read_members(struct parser *parser, const struct container *kind, int depth)
{
    struct value container = kind->create();
    for (bool parted = true; !accept_marks(parser, kind->close);) {
        if (!parted || parser->at == parser->end) {
            value_release(container);
            return fail(parser, parser->at, "expected %s'%s'", parted ? "" : "',' or ",
                        kind->close);
        }
        if (!kind->read_member(parser, container, depth)) {
            value_release(container);
            return NIL;
        }
        parted = accept_marks(parser, ",");
    }
    return container;
}

/* `depth` is how many containers are around it. */
static struct value read_value(struct parser *parser, int depth)
{
    if (sees(parser, '"'))
        return read_string(parser);
    const char *start = parser->at;
    for (size_t i = 0; i < COUNT_OF(containers); i++) {
        if (!accept_marks(parser, containers[i].open))
            continue;
        if (depth >= parser->depth_limit)
            return fail(parser, start, "nested too deep (the limit is %d)", parser->depth_limit);
        return read_members(parser, &containers[i], depth + 1);
    }
    return read_number(parser);
}

bool notation_is_name(const char *text)
{
    for (const char *at = text; *at; at++)
        if (!isalnum((unsigned char)*at) && *at != '_')
            return false;
    return *text && !isdigit((unsigned char)*text);
}

static bool read_variable(struct parser *parser, struct value variables)
{
    const char *start = parser->at;
    struct value name = string_new(read_word(parser, "_")), value = NIL;
    if (!notation_is_name(name.string->text))
        fail(parser, start, "expected a variable's name");
    else if (mapping_find(variables, name).type != VALUE_NIL)
        fail(parser, start, "the variable '%.40s' is repeated", name.string->text);
    else if (parser->at < parser->end && !isspace((unsigned char)*parser->at))
        fail(parser, parser->at, "expected a space after the variable's name");
    else
        value = read_value(parser, 0);
    if (value.type != VALUE_NIL)
        mapping_put_take(variables, name, value);
    value_release(name);

    skip_spaces(parser);
    if (value.type != VALUE_NIL && parser->at < parser->end)
        value = fail(parser, parser->at, "unexpected text after the value");
    return value.type != VALUE_NIL;
}

/* The header is what tells the dialects apart: LDMud's is #version:host. */
static struct value read_header(struct parser *parser)
{
    const char *start = parser->at - 1;
    if (isdigit((unsigned char)*read_word(parser, "")) && sees(parser, ':'))
        return fail(parser, start, "this is LDMud's notation; only FluffOS's can be read");
    parser->at = start + 1;
    accept_marks(parser, "/");
    size_t length = (size_t)(parser->end - parser->at);
    while (length && isspace((unsigned char)parser->at[length - 1]))
        length--;
    if (length >= 2 && memcmp(parser->at + length - 2, ".c", 2) == 0)
        length -= 2;
    return string_new_bytes(parser->at, length);
}

/* A # line is the header if it comes first, and a comment otherwise. */
static bool read_line(struct parser *parser, struct value *path, struct value variables)
{
    if (!accept_marks(parser, "#"))
        return parser->at == parser->end || read_variable(parser, variables);
    /* A CR is a newline within a string, so it cannot end lines too. Here it would hide them. */
    const char *rest = memchr(parser->at, '\r', (size_t)(parser->end - parser->at));
    while (rest && rest < parser->end && isspace((unsigned char)*rest))
        rest++;
    if (rest && rest < parser->end) {
        fail(parser, rest, "the line endings are bare CRs; save the file with LF or CR LF");
        return false;
    }
    if (path->type != VALUE_NIL || mapping_count(variables))
        return true;
    *path = read_header(parser);
    return path->type != VALUE_NIL;
}

bool notation_read_file(const char *text, size_t length, int depth, struct value *path,
                        struct value *variables, struct error *error)
{
    struct parser parser = {.depth_limit = depth, .error = error};
    *path = NIL;
    *variables = mapping_new();
    bool good = true;
    size_t at = length >= 3 && memcmp(text, "\ufeff", 3) == 0 ? 3 : 0;
    while (good && at < length) {
        const char *newline = memchr(text + at, '\n', length - at);
        parser.line = parser.at = text + at;
        parser.end = newline ? newline : text + length;
        parser.line_number++;
        good = read_line(&parser, path, *variables);
        at = (size_t)(parser.end - text) + 1;
    }
    buffer_free(&parser.token);
    if (!good) {
        value_release(*path);
        value_release(*variables);
        *path = *variables = NIL;
    } else if (path->type == VALUE_NIL) {
        *path = string_new("");
    }
    return good;
}
