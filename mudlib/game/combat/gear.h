/* Weapons and armour in use. A bonus is never copied onto its wearer: it is added up from what is
 * worn each time it is needed, so it cannot outlive the thing that gave it. */
#pragma once

#include "object/object.h"

/* Far above any real figure, and low enough that sums and products of them cannot overflow. */
enum { FIGURE_LIMIT = 1000000 };

/* A figure such as "armour": a monster's own, or the sum over what a player has in use. A weapon
 * that is out of ammunition adds nothing. */
int64_t gear_total(const struct object *living, const char *figure);

/* Whatever was in the slot comes off first. */
bool gear_put_on(struct tx *tx, struct object *player, struct object *thing);
void gear_take_off(struct tx *tx, struct object *player, struct object *thing);
