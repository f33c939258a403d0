#include "std/gear.h"

#include "std/carry.h"
#include "std/match.h"
#include "std/player.h"
#include "std/rarity.h"
#include "std/sets.h"
#include "std/speech.h"
#include "std/thing.h"
#include "std/timed.h"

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

static int64_t bounded(const struct object *thing, const char *figure)
{
    return least(figure_of(thing, figure), FIGURE_LIMIT);
}

int64_t gear_total(const struct object *living, const char *figure)
{
    int64_t total = is_player(living) ? sets_bonus(living, figure) : bounded(living, figure);
    INVENTORY_EACH (item, living)
        total += is_worn(item) && !is_out_of_ammunition(item) ? bounded(item, figure) : 0;
    return total;
}

void gear_take_off(struct tx *tx, struct object *player, struct object *thing)
{
    act(tx, is_weapon(thing) ? "$N $vput away $S." : "$N $vtake off $S.",
        (struct scene){player, .text = thing_the(tx, thing)});
    object_set_take(tx, thing, "worn", NIL);
}

bool gear_put_on(struct tx *tx, struct object *player, struct object *thing)
{
    if (is_worn(thing))
        return refuse(tx, "You are already %s %s.", is_weapon(thing) ? "wielding" : "wearing",
                      thing_the(tx, thing));
    struct object *before = gear_in(player, gear_slot(thing));
    if (before)
        gear_take_off(tx, player, before);
    act(tx, is_weapon(thing) ? "$N $vwield $S." : "$N $vput on $S.",
        (struct scene){player, .text = thing_the(tx, thing)});
    object_set_int(tx, thing, "worn", 1);
    return true;
}
