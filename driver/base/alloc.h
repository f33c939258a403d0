/* Allocation that cannot fail. A process that is out of memory aborts, and the journal has
 * everything that was confirmed, so no caller needs a path for it. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define SWAP(a, b)                                                                                 \
    do {                                                                                           \
        __typeof__(a) swapped = (a);                                                               \
        (a) = (b);                                                                                 \
        (b) = swapped;                                                                             \
    } while (0)
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#define VPRINTF_LIKE(format_at) __attribute__((format(printf, format_at, 0)))

/* GCC and Clang have different ways to say that ASan is on. */
#if defined(__SANITIZE_ADDRESS__)
#define UNDER_ASAN
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define UNDER_ASAN
#endif
#endif

/* Zeroed. */
void *alloc(size_t size) __attribute__((returns_nonnull));
void *alloc_resize(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));
char *alloc_text(const char *text) __attribute__((returns_nonnull));
char *alloc_format(const char *format, ...) PRINTF_LIKE(1) __attribute__((returns_nonnull));

/* Returns the array with room for an item at index `count`, doubling it when it is full. */
void *alloc_room(void *items, size_t count, size_t *capacity, size_t size)
    __attribute__((returns_nonnull));
