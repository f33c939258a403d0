/* What a thing hears as a player puts it on and takes it off. */
#pragma once

#include "core/event.h"

extern const struct event can_wear, on_wear, can_remove, on_remove;

/* The player who has it in use, or NULL. */
struct object *wearer_of(const struct object *thing);
/* It is no longer in use, by whatever route. Its `on_remove` fails alone. The wearer may be NULL.
 */
void wearing_end(struct tx *tx, struct object *thing, const struct object *wearer);
