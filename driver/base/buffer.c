#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){0};
}

char *buffer_reserve(struct buffer *buffer, size_t length)
{
    size_t needed = buffer->length + length + 1;
    if (!buffer->data || needed > buffer->capacity) {
        size_t doubled = buffer->capacity < 64 ? 128 : buffer->capacity * 2;
        buffer->capacity = needed > doubled ? needed : doubled;
        buffer->data = alloc_resize(buffer->data, buffer->capacity, 1);
    }
    return buffer->data + buffer->length;
}

void buffer_cut(struct buffer *buffer, size_t length)
{
    buffer->length = length;
    if (buffer->data)
        buffer->data[length] = '\0';
}

void buffer_add(struct buffer *buffer, const void *bytes, size_t length)
{
    char *end = buffer_reserve(buffer, length);
    if (length)
        memcpy(end, bytes, length);
    buffer_cut(buffer, buffer->length + length);
}

void buffer_add_byte(struct buffer *buffer, int byte)
{
    *buffer_reserve(buffer, 1) = (char)byte;
    buffer_cut(buffer, buffer->length + 1);
}

void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_vprintf(struct buffer *buffer, const char *format, va_list args)
{
    va_list again;
    va_copy(again, args);
    char *end = buffer_reserve(buffer, 0);
    size_t room = buffer->capacity - buffer->length;
    int printed = vsnprintf(end, room, format, args);
    size_t length = printed < 0 ? 0 : (size_t)printed;
    if (length >= room)
        vsnprintf(buffer_reserve(buffer, length), length + 1, format, again);
    va_end(again);
    buffer_cut(buffer, buffer->length + length);
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    buffer_vprintf(buffer, format, args);
    va_end(args);
}

void buffer_drop_front(struct buffer *buffer, size_t length)
{
    if (!length)
        return;
    memmove(buffer->data, buffer->data + length, buffer->length - length);
    buffer_cut(buffer, buffer->length - length);
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

void buffer_add_int(struct buffer *buffer, int64_t number)
{
    char digits[24], *start = digits + sizeof digits;
    uint64_t left = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do {
        *--start = (char)('0' + left % 10);
    } while (left /= 10);
    if (number < 0)
        *--start = '-';
    buffer_add(buffer, start, (size_t)(digits + sizeof digits - start));
}
