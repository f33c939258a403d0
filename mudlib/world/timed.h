/* Things that vanish at a time on the wall clock, wherever they are. The deadline is saved with the
 * thing, and is checked whenever the thing is loaded, so time runs while nobody is there. */
#pragma once

#include "object/variable.h"

void timed_start(struct tx *tx, struct object *thing, int64_t expires);
/* For a thing that has been given the deadline of another. */
void timed_watch(struct tx *tx, struct object *thing);
void timed_stop(struct tx *tx, struct object *thing);
bool is_timed(const struct object *thing);
int64_t timed_left(const struct tx *tx, const struct object *thing);

/* For a player or a room that has just been loaded: removes what has run out, at any depth, and
 * sets the timers of the rest. */
void timed_resume(struct tx *tx, struct object *holder);
/* A thing's call_out. */
bool timed_tick(struct tx *tx, struct call *call);

/* When to look at a deadline next: at the next warning, or at the end. Sets *warn if one is due.
 * `warned` is the variable that remembers the last. */
int64_t timed_next_look(struct tx *tx, struct var warned, int64_t expires, bool *warn);
