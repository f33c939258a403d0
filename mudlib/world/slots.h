/* Where things are worn and wielded. What they are good for is the business of combat. */
#pragma once

#include "builder/declaration.h"

bool is_slot(const struct world *world, const char *name);
/* "weapon, body or head". */
const char *slot_list(struct arena *arena, const struct world *world);
/* Whether the game has the thing's slot. One that is worn in a slot that has gone stays on, and
 * does nothing until the slot is back. */
bool has_a_slot(const struct object *thing);
/* "weapon", "body" and so on; "" for a thing that is neither wielded nor worn. */
const char *gear_slot(const struct object *thing);
bool is_weapon(const struct object *thing);
bool is_worn(const struct object *thing);
/* For a thing in use, an idle one just like it if its owner has one; otherwise the thing itself. */
struct object *gear_spare_for(struct tx *tx, struct object *thing);
struct object *gear_in(const struct object *living, const char *slot);
/* The next thing that the weapon would shoot, from anywhere within its owner's reach, or NULL. */
struct object *gear_next_shot(const struct object *weapon);
/* Whether it is a weapon that needs ammunition, and its owner has none. */
bool is_out_of_ammunition(const struct object *weapon);

/* The slots that hold unless `game { }` has others; and that key's parts. */
void slots_define(struct world *world);
bool slots_read(const struct declaration *declaration, struct value list, struct value unused);
void slots_install(const struct declaration *declaration, struct value list);
