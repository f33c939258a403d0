/* Values of every awkward kind, for round trips. */
#pragma once

#include "unit.h"
#include "value/mapping.h"

static inline struct value random_string(struct stream *stream)
{
    static const char awkward[] = "\0\r\n\t\"\\\\nx0 ,:()\xc3\xa9\xe2\x82\xac\xed\xa0\xff";
    char bytes[12];
    size_t length = roll(stream, sizeof bytes);
    for (size_t i = 0; i < length; i++)
        bytes[i] = awkward[roll(stream, sizeof awkward)];
    return string_new_bytes(bytes, length);
}

static inline struct value random_value(struct stream *stream, int depth)
{
    int64_t bits = stream_between(stream, INT64_MIN, INT64_MAX);
    switch (roll(stream, depth ? 7 : 4)) {
    case 0:
        return value_int(bits / (INT64_C(1) << roll(stream, 63)));
    case 1:
        return (struct value){.type = VALUE_FLOAT, .integer = bits};
    case 2:
        return value_float((double)(bits % 1000000) / 1000);
    case 3:
        return random_string(stream);
    case 4: {
        struct value array = array_new();
        for (size_t left = roll(stream, 5); left; left--)
            array_push_take(array, random_value(stream, depth - 1));
        return array;
    }
    default: {
        struct value mapping = mapping_new();
        for (size_t left = roll(stream, 4); left; left--) {
            struct value key = random_value(stream, depth - 1);
            mapping_put_take(mapping, key, random_value(stream, depth - 1));
            value_release(key);
        }
        return mapping;
    }
    }
}
