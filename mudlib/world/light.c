#include "world/light.h"

#include "core/player.h"
#include "world/container.h"
#include "world/timed.h"

/* A thing with fuel is alight exactly while it has a deadline. */
bool is_shining(const struct object *thing)
{
    return object_int(thing, "light") && (!object_int(thing, "fuel") || is_timed(thing));
}

bool gives_light(const struct object *thing)
{
    if (is_player(thing))
        return holds_a_light(thing);
    return is_shining(thing) ||
           (thing->first && can_be_closed(thing) && !is_closed(thing) && holds_a_light(thing));
}

bool holds_a_light(const struct object *holder)
{
    INVENTORY_EACH (thing, holder)
        if (gives_light(thing))
            return true;
    return false;
}

bool room_is_lit(const struct object *room)
{
    return !object_int(room, "dark") || holds_a_light(room);
}

struct object *room_if_lit(struct object *room)
{
    return room_is_lit(room) ? room : NULL;
}
