#include "value/json.h"

#include "base/utf8.h"
#include "value/mapping.h"
#include "value/notation.h"
#include "value/real.h"

#include <float.h>
#include <jansson.h>
#include <math.h>
#include <stdlib.h>

static void add_as_utf8(struct buffer *out, const struct string *string)
{
    for (size_t at = 0; at < string->length;) {
        struct character character = utf8_read(string->text + at, string->length - at);
        utf8_add(out, character.code);
        at += character.length;
    }
}

static json_t *convert_string(const struct string *string)
{
    struct buffer text = {0};
    add_as_utf8(&text, string);
    json_t *json = json_stringn(buffer_text(&text), text.length);
    buffer_free(&text);
    return json;
}

/* With these arguments, Jansson fails only for want of memory. */
static void or_abort(int status)
{
    if (status != 0)
        abort();
}

static json_t *convert(struct value value, int *digits);

static json_t *convert_mapping(struct value mapping, int *digits)
{
    json_t *object = json_object();
    struct buffer key = {0};
    MAPPING_EACH (pair, mapping) {
        buffer_cut(&key, 0);
        if (pair->key.type == VALUE_STRING)
            add_as_utf8(&key, pair->key.string);
        else
            notation_write_value(&key, pair->key);
        while (json_object_getn(object, buffer_text(&key), key.length))
            buffer_add_byte(&key, '\'');
        or_abort(json_object_setn_new(object, buffer_text(&key), key.length,
                                      convert(pair->value, digits)));
    }
    buffer_free(&key);
    return object;
}

/* Jansson has one precision for all floats, so *digits rises to the most that any needs. */
static json_t *convert(struct value value, int *digits)
{
    switch (value.type) {
    case VALUE_BOOL:
        return json_boolean(value.integer);
    case VALUE_INT:
        return json_integer(value.integer);
    case VALUE_FLOAT:
        if (!isfinite(value.real))
            return json_null();
        if (real_digits(value.real) > DBL_DIG)
            *digits = DBL_DECIMAL_DIG;
        return json_real(value.real);
    case VALUE_STRING:
        return convert_string(value.string);
    case VALUE_ARRAY: {
        json_t *array = json_array();
        for (size_t i = 0; i < array_count(value); i++)
            or_abort(json_array_append_new(array, convert(array_get(value, i), digits)));
        return array;
    }
    case VALUE_MAPPING:
        return convert_mapping(value, digits);
    default:
        return json_null();
    }
}

static int add_output(const char *bytes, size_t length, void *out)
{
    buffer_add(out, bytes, length);
    return 0;
}

void json_write_value(struct buffer *out, struct value value)
{
    int digits = DBL_DIG;
    json_t *json = convert(value, &digits);
    or_abort(json_dump_callback(json, add_output, out,
                                JSON_ENCODE_ANY | JSON_REAL_PRECISION((size_t)digits)));
    json_decref(json);
}
