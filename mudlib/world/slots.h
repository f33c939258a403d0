/* Where things are worn and wielded. What they are good for is the business of combat. */
#pragma once

#include "object/object.h"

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
