#include "combat/gear.h"

#include "combat/sets.h"
#include "core/player.h"
#include "object/variable.h"
#include "world/rarity.h"
#include "world/slots.h"
#include "world/speech.h"
#include "world/thing.h"

static int64_t bounded(const struct object *thing, const char *figure)
{
    return least(figure_of(thing, figure), FIGURE_LIMIT);
}

int64_t gear_total(const struct object *living, const char *figure)
{
    int64_t total = is_player(living) ? sets_bonus(living, figure) : bounded(living, figure);
    INVENTORY_EACH (item, living)
        total += is_worn(item) && has_a_slot(item) && !is_out_of_ammunition(item)
                     ? bounded(item, figure)
                     : 0;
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
    if (!has_a_slot(thing))
        return refuse(tx, "You have nowhere to %s %s.", is_weapon(thing) ? "wield" : "wear",
                      thing_the(tx, thing));
    struct object *before = gear_in(player, gear_slot(thing));
    if (before)
        gear_take_off(tx, player, before);
    act(tx, is_weapon(thing) ? "$N $vwield $S." : "$N $vput on $S.",
        (struct scene){player, .text = thing_the(tx, thing)});
    object_set_int(tx, thing, "worn", 1);
    return true;
}
