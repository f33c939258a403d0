/* The numbers of `game { }`. Each is declared once, with its range and what holds without it. */
#pragma once

#include "core/key.h"

struct figure {
    struct shape shape;
    const char *name;
    int64_t fallback;
};

/* Defines the figure `name`, which is the key's name too. */
#define FIGURE(name, fallback, least, most)                                                        \
    static bool fits_##name(const struct world *world, struct value value)                         \
    {                                                                                              \
        (void)world;                                                                               \
        return is_between(value, least, most);                                                     \
    }                                                                                              \
    static const char name##_fallback[] = #fallback;                                               \
    static const struct figure name = {                                                            \
        {"a whole number from " #least " to " #most, "integer", fits_##name, KEPT_AS_IT_IS},       \
        #name,                                                                                     \
        fallback}

/* Its entry among a feature's `game_keys`. */
#define FIGURE_KEY(name, words)                                                                    \
    {                                                                                              \
#name, &(name).shape, .help = (words), .fallback = name##_fallback                         \
    }

bool is_between(struct value value, int64_t least, int64_t most);
int64_t game_figure(const struct world *world, const struct figure *figure);
