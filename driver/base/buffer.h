/* A growing run of bytes. A zeroed struct is an empty buffer, and a NUL always follows the
 * contents, so text can be built in it too. */
#pragma once

#include "base/alloc.h"

#include <stdarg.h>
#include <stdint.h>

struct buffer {
    char *data;
    size_t length, capacity;
};

void buffer_free(struct buffer *buffer);
void buffer_add(struct buffer *buffer, const void *bytes, size_t length);
void buffer_add_byte(struct buffer *buffer, int byte);
void buffer_add_text(struct buffer *buffer, const char *text);
void buffer_add_int(struct buffer *buffer, int64_t number);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_vprintf(struct buffer *buffer, const char *format, va_list args) VPRINTF_LIKE(2);

/* Makes room for `length` more bytes and returns where they go; buffer_cut() then admits them. */
char *buffer_reserve(struct buffer *buffer, size_t length);
/* Sets the length: less than before, or more after buffer_reserve(). */
void buffer_cut(struct buffer *buffer, size_t length);
void buffer_drop_front(struct buffer *buffer, size_t length);
/* Never NULL. */
const char *buffer_text(const struct buffer *buffer);
