/* Weapons and armour in use. A bonus is never copied onto its wearer: it is added up from what is
 * worn each time it is needed, so it cannot outlive the thing that gave it. */
#pragma once

#include "core/event.h"
#include "core/vitals.h"

/* A figure such as "armour", as a fight uses it: a player's or a monster's own, and what its gear,
 * sets and effects add. It is never below 0, nor a percentage above 100. A weapon that is out of
 * ammunition adds nothing. */
int64_t fighting_figure(const struct tx *tx, const struct object *living, const char *figure);

/* Those that hear the hook, of a monster itself and of the gear that anybody has in use. */
struct object **gear_that_hears(struct tx *tx, struct object *living, const struct event *hook,
                                size_t *count);
/* Tells each of them, for as long as both sides live and stay where they are. Each fails alone. A
 * hook is not heard while one of its name runs, so hooks cannot set each other off in a ring. The
 * amount may be NIL. */
void gear_raise(struct tx *tx, struct object *living, const struct event *hook,
                const struct object *other, struct value amount);

/* By leave of the things' hooks. Whatever was in the slot comes off first. */
bool gear_put_on(struct tx *tx, struct object *player, struct object *thing);
bool gear_take_off(struct tx *tx, struct object *player, struct object *thing);
/* Listens to `can_drop`. */
bool gear_may_part(struct tx *tx, struct call *call);
