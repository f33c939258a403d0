#include "core/inspect.h"

#include "object/object.h"
#include "value/notation.h"

enum { SHOWN_MEMBERS = 20, SHOWN_BYTES = 32 * 1024 };

static void write_members(struct tx *tx, struct buffer *out, struct value value)
{
    size_t count = array_count(value) + mapping_count(value), shown = 0;
    const struct pair *pair = NULL;
    for (; shown < count && shown < SHOWN_MEMBERS && out->length < SHOWN_BYTES; shown++) {
        pair = mapping_next(value, pair);
        if (pair) {
            inspect_value(tx, out, pair->key);
            buffer_add_text(out, ": ");
        }
        inspect_value(tx, out, pair ? pair->value : array_get(value, shown));
        buffer_add_text(out, ", ");
    }
    if (shown < count)
        buffer_printf(out, "and %zu more ", count - shown);
}

void inspect_value(struct tx *tx, struct buffer *out, struct value value)
{
    if (value.type == VALUE_FUNCTION) {
        buffer_add_text(out, "<function>");
    } else if (value.type == VALUE_BOOL) {
        buffer_add_text(out, value.integer ? "true" : "false");
    } else if (value.type == VALUE_OBJECT) {
        const struct object *object = value_as_object(tx_world(tx), value);
        buffer_printf(out, "<%s>", object ? object_name(tx, object) : "destructed");
    } else if (value.type == VALUE_ARRAY || value.type == VALUE_MAPPING) {
        buffer_add_text(out, value.type == VALUE_ARRAY ? "({ " : "([ ");
        write_members(tx, out, value);
        buffer_add_text(out, value.type == VALUE_ARRAY ? "})" : "])");
    } else {
        notation_write_value(out, value);
    }
}
