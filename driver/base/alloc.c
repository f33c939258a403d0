#include "base/alloc.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_abort(void *memory)
{
    if (!memory) {
        fputs("tombola: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *alloc(size_t size)
{
    return or_abort(calloc(1, size ? size : 1));
}

void *alloc_resize(void *memory, size_t count, size_t size)
{
    return or_abort(reallocarray(memory, count ? count : 1, size));
}

char *alloc_text(const char *text)
{
    return or_abort(strdup(text));
}

char *alloc_format(const char *format, ...)
{
    char *text;
    va_list args;
    va_start(args, format);
    int length = vasprintf(&text, format, args);
    va_end(args);
    return or_abort(length < 0 ? NULL : text);
}

void *alloc_room(void *items, size_t count, size_t *capacity, size_t size)
{
    if (count < *capacity)
        return items;
    *capacity = count < 4 ? 4 : count * 2;
    return alloc_resize(items, *capacity, size);
}
