/* Openings and last calls. A raffle of an hour or more has both, and so has a shorter one that does
 * not repeat; a short one that comes round all day has neither. */
#pragma once

#include "core/event.h"
#include "object/variable.h"

/* It keeps the one timer for all last calls, so that a raffle's own is only for its deadlines. */
extern const struct blueprint_class last_calls_class;

/* For a round that is open, whenever it starts or wakes. */
void news_watch(struct tx *tx, struct var raffle);
void news_of_opening(struct tx *tx, struct var raffle);
/* Allows another last call, if there is time for one. */
void news_of_later_end(struct tx *tx, struct var raffle);
/* To those who hold tickets. */
void news_of_extension(struct tx *tx, struct var raffle, const struct object *wizard);
