#include "cli/notation/booleans.h"

#include "value/array_edit.h"
#include "value/notation.h"
#include "value/table.h"

struct value booleans_find(struct value value)
{
    if (!value_is_table(value))
        return value.type == VALUE_BOOL ? value_int(1) : NIL;
    struct value mask = mapping_new();
    for (size_t i = 0; i < array_count(value); i++)
        mapping_put_take(mask, value_int((int64_t)i), booleans_find(array_get(value, i)));
    MAPPING_EACH (pair, value)
        mapping_put_take(mask, pair->key, booleans_find(pair->value));
    if (mapping_count(mask))
        return mask;
    value_release(mask);
    return NIL;
}

static void add_key(struct buffer *place, struct value key)
{
    if (!place->length && notation_is_name(value_as_text(key))) {
        value_add_bytes(place, key);
        return;
    }
    buffer_add_byte(place, '[');
    notation_write_value(place, key);
    buffer_add_byte(place, ']');
}

/* After a failure, `place` says where it was. */
static struct value restore(struct value value, struct value mask, struct buffer *place)
{
    if (mask.type != VALUE_MAPPING) {
        bool fits = value_equal(mask, value_int(1)) &&
                    (value_equal(value, value_int(0)) || value_equal(value, value_int(1)));
        return fits ? value_bool(value.integer) : NIL;
    }
    if (!value_is_table(value))
        return NIL;
    struct value copy = value_unshare(value);
    size_t length = place->length;
    MAPPING_EACH (pair, mask) {
        buffer_cut(place, length);
        add_key(place, pair->key);
        size_t index = pair->key.type == VALUE_INT ? (size_t)pair->key.integer : SIZE_MAX;
        struct value item = restore(value.type == VALUE_ARRAY ? array_get(value, index)
                                                              : mapping_find(value, pair->key),
                                    pair->value, place);
        if (item.type == VALUE_NIL) {
            value_release(copy);
            return NIL;
        }
        if (value.type == VALUE_ARRAY) {
            struct array_edit edit = array_edit_take(copy, ARRAY_REPLACE, index, item);
            array_keep(&edit);
        } else {
            mapping_put_take(copy, pair->key, item);
        }
    }
    return copy;
}

struct value booleans_restore(struct value variables, struct value mask, struct error *error)
{
    struct buffer place = {0};
    struct value restored = restore(variables, mask, &place);
    if (restored.type == VALUE_NIL)
        error_set(error,
                  BOOLEANS " does not fit %.100s: it must have 1 where there is a 0 or 1, or a "
                           "mapping where there is an array or a mapping",
                  buffer_text(&place));
    buffer_free(&place);
    return restored;
}
