#include "value/pack.h"

#include "value/mapping.h"

#include <stdlib.h>

/* Small numbers of either sign get short codes: 0, -1, 1, -2, ... */
static uint64_t zigzag(int64_t number)
{
    return number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1;
}

static int64_t unzigzag(uint64_t code)
{
    return (int64_t)(code & 1 ? ~(code >> 1) : code >> 1);
}

/* Format 1 wrote booleans under the tag of whole numbers. A true 0 or 1 now has its own tag, so
 * that the doubt stays with the old ones until a blueprint can settle it. */
static bool is_bit(struct value number)
{
    return number.integer == 0 || number.integer == 1;
}

void value_pack(struct buffer *out, struct value value)
{
    switch (value.type) {
    case VALUE_NIL:
        buffer_add_byte(out, '-');
        break;
    case VALUE_BOOL:
        buffer_add_byte(out, value.integer ? 'T' : 'F');
        break;
    case VALUE_INT:
        if (is_bit(value) && !value.may_be_boolean) {
            buffer_add_byte(out, value.integer ? '1' : '0');
        } else {
            buffer_add_byte(out, 'i');
            wire_put_number(out, zigzag(value.integer));
        }
        break;
    case VALUE_FLOAT:
        buffer_add_byte(out, 'f');
        wire_put_fixed(out, (uint64_t)value.integer, 8);
        break;
    case VALUE_STRING:
        buffer_add_byte(out, 's');
        wire_put_bytes(out, value.string->text, value.string->length);
        break;
    case VALUE_ARRAY:
        buffer_add_byte(out, 'a');
        wire_put_number(out, array_count(value));
        for (size_t i = 0; i < array_count(value); i++)
            value_pack(out, array_get(value, i));
        break;
    case VALUE_MAPPING:
        buffer_add_byte(out, 'm');
        wire_put_number(out, mapping_count(value));
        MAPPING_EACH (pair, value) {
            value_pack(out, pair->key);
            value_pack(out, pair->value);
        }
        break;
    default:
        abort();
    }
}

static struct value unpack_member(struct reader *in, int depth)
{
    struct value member = value_unpack(in, depth - 1);
    in->failed |= member.type == VALUE_NIL;
    return member;
}

static struct value unpack_container(struct reader *in, struct value container, int depth)
{
    in->failed |= depth <= 0;
    for (uint64_t left = wire_get_number(in); left && !in->failed; left--) {
        struct value first = unpack_member(in, depth);
        if (in->failed)
            break;
        if (container.type == VALUE_ARRAY) {
            array_push_take(container, first);
        } else {
            mapping_put_take(container, first, unpack_member(in, depth));
            value_release(first);
        }
    }
    return container;
}

struct value value_unpack(struct reader *in, int depth)
{
    struct value value = NIL;
    uint64_t tag = wire_get_fixed(in, 1);
    switch (tag) {
    case '-':
        break;
    case 'T':
    case 'F':
        value = value_bool(tag == 'T');
        break;
    case '0':
    case '1':
        value = value_int(tag == '1');
        break;
    case 'i':
        value = value_int(unzigzag(wire_get_number(in)));
        value.may_be_boolean = is_bit(value);
        break;
    case 'f':
        value = (struct value){.type = VALUE_FLOAT, .integer = (int64_t)wire_get_fixed(in, 8)};
        break;
    case 's': {
        struct bytes bytes = wire_get_bytes(in);
        value = string_new_bytes(bytes.data, bytes.length);
        break;
    }
    case 'a':
        value = unpack_container(in, array_new(), depth);
        break;
    case 'm':
        value = unpack_container(in, mapping_new(), depth);
        break;
    default:
        in->failed = true;
    }
    if (!in->failed)
        return value;
    value_release(value);
    return NIL;
}
