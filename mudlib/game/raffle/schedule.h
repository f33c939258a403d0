/* When a round opens and ends. The terms `draws` and `opens` hold times as when_spelling() writes
 * them; a round turns them into `opens_at` and `enddate`, and notes the `zone` that it used. */
#pragma once

#include "base/error.h"
#include "core/command.h"
#include "object/variable.h"

extern const struct command cmd_raffle_extend;

/* Gives a copy of the terms in which "tomorrow" is a date, and "every Friday" has set `repeat`.
 * Returns false if a time is past. */
bool schedule_settle(struct tx *tx, struct value *terms, struct error *error);
/* Whether the opening and `repeat` go with the date of the draw, if it has one. */
bool schedule_check(struct tx *tx, struct value terms, struct error *error);
/* The part of that which holds on any day. */
bool schedule_check_repeat(struct value terms, struct error *error);
/* Whether a term is a date, which comes only once. */
bool schedule_is_date(const char *term);
/* "every Friday at 20:00" or "every 1d12h", as the next round will have it. */
const char *schedule_describe(struct tx *tx, struct var raffle);

/* Sets the times of a new round, whose forerunner ended at `from`; or changes nothing. */
bool schedule_round(struct tx *tx, struct var raffle, int64_t from, struct error *error);
/* Its draw has a date, before which no round can open any more. */
bool schedule_is_over(const struct tx *tx, struct var raffle);
/* If the zone has changed, the round keeps its times as the clocks show them. */
void schedule_follow_zone(struct tx *tx, struct var raffle);
/* Its round has yet to open. */
bool schedule_is_waiting(const struct tx *tx, struct var raffle);

/* For a wrong clock: how far off the end of this round can rightly be, and a new end for it. */
int64_t schedule_length(struct var raffle);
int64_t schedule_end_anew(struct tx *tx, struct var raffle);
/* Takes along an opening that is still to come. */
void schedule_move_end(struct tx *tx, struct var raffle, int64_t end);
