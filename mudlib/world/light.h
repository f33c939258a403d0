/* Light and darkness. A dark room is lit by anything that shines on its floor or in somebody's
 * hand, but not from inside a bag. */
#pragma once

#include "object/object.h"

bool is_shining(const struct object *thing);
bool holds_a_light(const struct object *holder);
bool room_is_lit(const struct object *room);
/* The room, or NULL if nothing can be seen in it. */
struct object *room_if_lit(struct object *room);
