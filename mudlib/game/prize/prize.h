/* Prizes: things that areas declare under an id, made for a raffle or a wizard's grant. */
#pragma once

#include "core/feature.h"

extern const struct feature prize_feature;

/* From a prize's id to its blueprint's name. */
#define PRIZE_CATALOG "prizes"

/* Reads `id`, `id:amount`, `id*weight` or `id:amount*weight`. Gives a mapping with `prize`,
 * `weight`, and `amount` if one was named; or NIL. */
struct value prize_parse(struct world *world, const char *text, struct error *error);
/* The other way. */
const char *prize_spelling(struct tx *tx, struct value choice);
bool prize_exists(struct world *world, const char *id);

/* Clones it and lets it configure itself. All that describes it is then copied into its own
 * variables, so that no later change to the blueprint changes this one. */
struct object *prize_make(struct tx *tx, struct value choice);

/* Before the handing over: a prize that lasts a week ends at this time instead. */
void prize_end_week_at(struct tx *tx, struct object *prize, int64_t end);
