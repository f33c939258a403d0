#include "value/unmark.h"

#include "base/link_marks.h"
#include "value/mapping.h"

#include <string.h>

static bool has_marks(struct value value)
{
    if (value.type == VALUE_STRING)
        return memchr(value.string->text, *LINK_OPEN, value.string->length) != NULL;
    if (value.type != VALUE_ARRAY && value.type != VALUE_MAPPING)
        return false;
    for (size_t i = 0; i < array_count(value); i++)
        if (has_marks(array_get(value, i)))
            return true;
    MAPPING_EACH (pair, value)
        if (has_marks(pair->key) || has_marks(pair->value))
            return true;
    return false;
}

static struct value unmarked_copy(struct value value)
{
    if (value.type == VALUE_STRING) {
        struct value copy = string_new_bytes(value.string->text, value.string->length);
        copy.string->length = (uint32_t)link_marks_drop(copy.string->text, copy.string->length);
        return copy;
    }
    if (value.type != VALUE_ARRAY && value.type != VALUE_MAPPING)
        return value;
    struct value copy = value.type == VALUE_ARRAY ? array_new() : mapping_new();
    for (size_t i = 0; i < array_count(value); i++)
        array_push_take(copy, unmarked_copy(array_get(value, i)));
    MAPPING_EACH (pair, value) {
        struct value key = unmarked_copy(pair->key);
        mapping_put_take(copy, key, unmarked_copy(pair->value));
        value_release(key);
    }
    return copy;
}

struct value value_unmark_take(struct value value)
{
    if (!has_marks(value))
        return value;
    struct value copy = unmarked_copy(value);
    value_release(value);
    return copy;
}
