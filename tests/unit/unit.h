/* What the unit tests share: cmocka, an arena for each test, and chance that is the same on every
 * run. */
#pragma once

#include "base/arena.h"
#include "base/stream.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

/* Defines a test whose body has an empty `arena`. List it in main() with UNIT(name). */
#define TEST(name)                                                                                 \
    static void name##_body(struct arena *arena);                                                  \
    static void name(void **state)                                                                 \
    {                                                                                              \
        (void)state;                                                                               \
        struct arena arena = {0};                                                                  \
        name##_body(&arena);                                                                       \
        arena_free(&arena);                                                                        \
    }                                                                                              \
    static void name##_body(__attribute__((unused)) struct arena *arena)

#define UNIT(name) cmocka_unit_test(name)

/* A string literal as two arguments, so that it may hold a NUL. */
#define BYTES(literal) literal, sizeof(literal) - 1

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        const char *whole = (text);                                                                \
        if (!strstr(whole, part))                                                                  \
            fail_msg("\"%s\" lacks \"%s\"", whole, part);                                          \
    } while (0)

/* 00 01 02 ... 1f, as in the published vectors. */
static inline struct seed counting_seed(void)
{
    struct seed seed;
    for (size_t i = 0; i < SEED_BYTES; i++)
        seed.bytes[i] = (unsigned char)i;
    return seed;
}

static inline struct stream test_stream(void)
{
    struct seed seed = counting_seed();
    return stream_start(&seed, "test");
}

static inline size_t roll(struct stream *stream, size_t bound)
{
    return (size_t)stream_below(stream, bound);
}
