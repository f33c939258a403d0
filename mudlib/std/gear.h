/* Weapons and armour in use. A bonus is never copied onto its wearer: it is added up from what is
 * worn each time it is needed, so it cannot outlive the thing that gave it. */
#pragma once

#include "std/game.h"

/* Far above any real figure, and low enough that sums and products of them cannot overflow. */
enum { FIGURE_LIMIT = 1000000 };

bool is_slot(const char *name);
/* "weapon", "body" and so on; "" for a thing that is neither wielded nor worn. */
const char *gear_slot(const struct object *thing);
bool is_weapon(const struct object *thing);
bool is_worn(const struct object *thing);
/* For a thing in use, an idle one just like it if its owner has one; otherwise the thing itself. */
struct object *gear_spare_for(struct tx *tx, struct object *thing);
struct object *gear_in(const struct object *living, const char *slot);

/* The next thing that the weapon would shoot, from anywhere about its owner, or NULL. */
struct object *gear_next_shot(const struct object *weapon);
/* Whether it is a weapon that needs ammunition, and its owner has none. */
bool is_out_of_ammunition(const struct object *weapon);

/* A figure such as "armour": a monster's own, or the sum over what a player has in use. A weapon
 * that is out of ammunition adds nothing. */
int64_t gear_total(const struct object *living, const char *figure);

/* Whatever was in the slot comes off first. */
bool gear_put_on(struct tx *tx, struct object *player, struct object *thing);
void gear_take_off(struct tx *tx, struct object *player, struct object *thing);
