/* Light and darkness. A dark room is lit by anything that shines on its floor or in somebody's
 * hand. Light gets out of a container only if that can be closed, and is open. */
#pragma once

#include "object/object.h"

bool is_shining(const struct object *thing);
/* By itself, or by what it holds. */
bool gives_light(const struct object *thing);
bool holds_a_light(const struct object *holder);
bool room_is_lit(const struct object *room);
/* The room, or NULL if nothing can be seen in it. */
struct object *room_if_lit(struct object *room);
