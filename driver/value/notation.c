#include "value/notation.h"

#include "base/utf8.h"
#include "value/mapping.h"
#include "value/real.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* FluffOS has no strings with a NUL or with bytes that are not UTF-8, so the \x for those is our
 * own. It keeps the file valid text, which an editor will save unharmed. */
static void write_string(struct buffer *out, const struct string *string)
{
    buffer_add_byte(out, '"');
    for (size_t at = 0; at < string->length;) {
        struct character character = utf8_read(string->text + at, string->length - at);
        if (character.is_latin1 || !character.code)
            buffer_printf(out, "\\x%02x", (unsigned)character.code);
        else if (character.code == '"' || character.code == '\\' || character.code == '\r')
            buffer_printf(out, "\\%c", (char)character.code);
        else if (character.code == '\n')
            buffer_add_byte(out, '\r');
        else
            buffer_add(out, string->text + at, character.length);
        at += character.length;
    }
    buffer_add_byte(out, '"');
}

static void write_value(struct buffer *out, struct value value,
                        void (*write_real)(struct buffer *out, double real))
{
    switch (value.type) {
    case VALUE_NIL:
    case VALUE_BOOL:
    case VALUE_INT:
        buffer_printf(out, "%" PRId64, value_as_int(value));
        break;
    case VALUE_FLOAT:
        write_real(out, value.real);
        break;
    case VALUE_STRING:
        write_string(out, value.string);
        break;
    case VALUE_ARRAY:
        buffer_add_text(out, "({");
        for (size_t i = 0; i < array_count(value); i++) {
            write_value(out, array_get(value, i), write_real);
            buffer_add_byte(out, ',');
        }
        buffer_add_text(out, "})");
        break;
    case VALUE_MAPPING:
        buffer_add_text(out, "([");
        MAPPING_EACH (pair, value) {
            write_value(out, pair->key, write_real);
            buffer_add_byte(out, ':');
            write_value(out, pair->value, write_real);
            buffer_add_byte(out, ',');
        }
        buffer_add_text(out, "])");
        break;
    default:
        abort();
    }
}

void notation_write_value(struct buffer *out, struct value value)
{
    write_value(out, value, real_write);
}

bool notation_is_name(const char *text)
{
    for (const char *at = text; *at; at++)
        if (!isalnum((unsigned char)*at) && *at != '_')
            return false;
    return *text && !isdigit((unsigned char)*text);
}

void notation_write_file(struct buffer *out, const char *path, struct value variables)
{
    /* Even with no path to give, a header says how to read a backslash. */
    if (*path && !strpbrk(path, "\r\n"))
        buffer_printf(out, "#/%s.c\n", path);
    else
        buffer_add_text(out, "#/\n");
    MAPPING_EACH (pair, variables) {
        buffer_printf(out, "%s ", value_as_text(pair->key));
        write_value(out, pair->value, real_write_for_fluffos);
        buffer_add_byte(out, '\n');
    }
}
