#include "std/carry.h"
#include "std/command.h"
#include "std/speech.h"
#include "std/thing.h"

#include <inttypes.h>

/* Returns how much it rose. */
static int64_t restore(struct tx *tx, struct object *player, const char *name, int64_t amount)
{
    int64_t now = object_int(player, name),
            most = object_int(player, tx_format(tx, "max_%s", name));
    int64_t gain = now < most && now >= 0 ? least(greatest(amount, 0), most - now) : 0;
    object_set_int(tx, player, name, now + gain);
    return gain;
}

static bool drink_run(struct tx *tx, const struct order *order)
{
    struct object *drinker = order->actor, *drink = order_object(order, "item");
    if (!object_int(drink, "heals_hp") && !object_int(drink, "heals_gp"))
        return refuse(tx, "You cannot drink %s.", thing_the(tx, drink));
    int64_t hp = restore(tx, drinker, "hp", object_int(drink, "heals_hp"));
    int64_t gp = restore(tx, drinker, "gp", object_int(drink, "heals_gp"));
    if (!hp && !gp)
        return refuse(tx, "You feel perfectly well, and put the cork back.");
    act(tx, "$N $vdrink $S.", (struct scene){drinker, .text = thing_the(tx, drink)});
    tell(tx, drinker, "It restores %" PRId64 " HP and %" PRId64 " GP.", hp, gp);
    carry_destroy(tx, drink, "drunk");
    return true;
}

const struct command cmd_drink = {
    .name = "drink",
    .aliases = "quaff",
    .syntax = "<item>",
    .help = "Drink a potion, to restore hit points and guild points.",
    .run = drink_run,
};
