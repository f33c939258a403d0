/* Scratch memory that is freed all at once. A transaction has one, which is why game code can
 * build text without freeing it. A zeroed struct is an empty arena. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

struct arena {
    struct arena_block *blocks;
    struct arena_buffer *buffers;
    struct spares spares;
    bool is_reused; /* it has been cleared before, so spares are worth lending to its buffers */
};

/* Zeroed, and aligned for any type. */
void *arena_alloc(struct arena *arena, size_t size) __attribute__((returns_nonnull));
/* Copies the bytes and adds a NUL. */
char *arena_copy(struct arena *arena, const char *bytes, size_t length);
char *arena_text(struct arena *arena, const char *text);
char *arena_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *arena_vformat(struct arena *arena, const char *format, va_list args) VPRINTF_LIKE(2);
/* An empty buffer that the arena frees. */
struct buffer *arena_buffer(struct arena *arena);

/* Ends everything that was handed out, and keeps one block for the next use. */
void arena_clear(struct arena *arena);
void arena_free(struct arena *arena);
