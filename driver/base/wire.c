#include "base/wire.h"

#include <string.h>

void wire_put_fixed(struct buffer *out, uint64_t number, size_t size)
{
    for (size_t i = 0; i < size; i++)
        buffer_add_byte(out, (int)(number >> (8 * i) & 0xff));
}

void wire_put_number(struct buffer *out, uint64_t number)
{
    for (; number >= 0x80; number >>= 7)
        buffer_add_byte(out, (int)(number & 0x7f) | 0x80);
    buffer_add_byte(out, (int)number);
}

void wire_put_bytes(struct buffer *out, const void *bytes, size_t length)
{
    wire_put_number(out, length);
    buffer_add(out, bytes, length);
}

void wire_put_text(struct buffer *out, const char *text)
{
    wire_put_bytes(out, text, strlen(text) + 1);
}

struct reader wire_reader(const void *bytes, size_t length)
{
    return (struct reader){.at = bytes ? bytes : "", .left = length};
}

struct bytes wire_get_raw(struct reader *in, size_t length)
{
    if (in->failed || length > in->left) {
        in->failed = true;
        return (struct bytes){"", 0};
    }
    in->at += length;
    in->left -= length;
    return (struct bytes){in->at - length, length};
}

uint64_t wire_get_fixed(struct reader *in, size_t size)
{
    struct bytes bytes = wire_get_raw(in, size);
    uint64_t number = 0;
    for (size_t i = 0; i < bytes.length; i++)
        number |= (uint64_t)(unsigned char)bytes.data[i] << (8 * i);
    return number;
}

uint64_t wire_get_number(struct reader *in)
{
    uint64_t number = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        uint64_t byte = wire_get_fixed(in, 1);
        number |= (byte & 0x7f) << shift;
        if (byte < 0x80)
            return in->failed ? 0 : number;
    }
    in->failed = true;
    return 0;
}

struct bytes wire_get_bytes(struct reader *in)
{
    return wire_get_raw(in, wire_get_number(in));
}

const char *wire_get_text(struct reader *in)
{
    struct bytes bytes = wire_get_bytes(in);
    if (bytes.length && strnlen(bytes.data, bytes.length) == bytes.length - 1)
        return bytes.data;
    in->failed = true;
    return "";
}
