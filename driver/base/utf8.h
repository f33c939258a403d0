/* Characters from bytes that may not be UTF-8. Old clients and old files send Latin-1, so a byte
 * that starts no valid sequence is read as that. A layer that includes this links utf8proc. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>
#include <utf8proc.h>

enum { UTF8_LONGEST = 4 };

struct character {
    int32_t code;
    size_t length; /* of the bytes that it was read from */
    bool is_latin1;
};

/* There is at least one byte. */
static inline struct character utf8_read(const char *bytes, size_t length)
{
    int32_t code = (unsigned char)bytes[0];
    if (code < 0x80)
        return (struct character){code, 1, false};
    utf8proc_ssize_t used =
        utf8proc_iterate((const uint8_t *)bytes, (utf8proc_ssize_t)length, &code);
    if (used < 0)
        return (struct character){(unsigned char)bytes[0], 1, true};
    return (struct character){code, (size_t)used, false};
}

static inline void utf8_add(struct buffer *out, int32_t code)
{
    uint8_t bytes[UTF8_LONGEST];
    buffer_add(out, bytes, (size_t)utf8proc_encode_char(code, bytes));
}

/* Whether it could steer a terminal, break a line, or turn the text after it around. */
static inline bool utf8_is_control(int32_t code)
{
    return code < ' ' || (code >= 0x7f && code <= 0x9f) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}
