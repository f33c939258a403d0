/* Characters from bytes that may not be UTF-8. Old clients send Latin-1, so a byte
 * that starts no valid sequence is read as that. A layer that includes this links utf8proc. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>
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

#define NOT_UTF8 "this line is not UTF-8 text; save the file as UTF-8"

/* The first line of a file that is not UTF-8, counted from 1; or 0. A NUL is not text. */
static inline size_t utf8_first_bad_line(const char *text, size_t length)
{
    char line_end = length && memchr(text, '\n', length) ? '\n' : '\r';
    for (size_t at = 0, line = 1; at < length;) {
        struct character character = utf8_read(text + at, length - at);
        if (character.is_latin1 || !character.code)
            return line;
        line += character.code == line_end;
        at += character.length;
    }
    return 0;
}

/* Of the byte order mark that the text starts with, or 0. */
static inline size_t utf8_mark_length(const char *text, size_t length)
{
    return length >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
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
