#include "world/slots.h"

#include "world/custody.h"
#include "world/match.h"
#include "world/thing.h"
#include "world/timed.h"

#include <string.h>

bool is_slot(const char *name)
{
    static const char *const slots[] = {"weapon", "body", "head", "shield", "cloak", "feet"};
    for (size_t i = 0; i < COUNT_OF(slots); i++)
        if (strcmp(name, slots[i]) == 0)
            return true;
    return false;
}

const char *gear_slot(const struct object *thing)
{
    const char *slot = object_text(thing, "slot");
    return *slot                         ? slot
           : object_int(thing, "damage") ? "weapon"
           : object_int(thing, "armour") ? "body"
                                         : "";
}

bool is_weapon(const struct object *thing)
{
    return strcmp(gear_slot(thing), "weapon") == 0;
}

bool is_worn(const struct object *thing)
{
    return object_int(thing, "worn");
}

struct object *gear_in(const struct object *living, const char *slot)
{
    INVENTORY_EACH (item, living)
        if (is_worn(item) && strcmp(gear_slot(item), slot) == 0)
            return item;
    return NULL;
}

struct object *gear_spare_for(struct tx *tx, struct object *thing)
{
    if (!is_worn(thing) || is_timed(thing))
        return thing;
    struct matches held = match_everything(tx, thing->environment);
    for (size_t i = 0; i < held.count; i++) {
        struct object *other = held.things[i];
        if (other->blueprint == thing->blueprint && !is_worn(other) && !is_timed(other) &&
            strcmp(thing_short(tx, other), thing_short(tx, thing)) == 0)
            return other;
    }
    return thing;
}

struct object *gear_next_shot(const struct object *weapon)
{
    const char *ammunition = object_text(weapon, "ammunition");
    return *ammunition ? carried_of(weapon->environment, ammunition) : NULL;
}

bool is_out_of_ammunition(const struct object *weapon)
{
    return *object_text(weapon, "ammunition") && is_weapon(weapon) && !gear_next_shot(weapon);
}
