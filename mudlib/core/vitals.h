/* The most that a player or a monster can have of HP and GP, and what effects add to its figures.
 */
#pragma once

#include "core/event.h"

/* Far above any real figure, and low enough that sums and products of them cannot overflow. */
enum { FIGURE_LIMIT = 1000000, GAUGE_LIMIT = INT32_MAX };

/* The variable in which effects keep their sums, by figure. The figures themselves never change. */
#define MODIFIERS "__modifiers"

/* It may be negative. */
int64_t living_modifier(const struct object *living, const char *figure);
/* `gauge` is "hp" or "gp". */
int64_t living_most(const struct object *living, const char *gauge);

extern const struct event player_spent;
