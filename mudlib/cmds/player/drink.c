#include "object/variable.h"
#include "parser/dispatch.h"
#include "world/custody.h"
#include "world/living.h"
#include "world/speech.h"
#include "world/thing.h"

#include <inttypes.h>

static bool drink_run(struct tx *tx, const struct parsed_command *parsed)
{
    struct object *drinker = parsed->actor, *drink = parsed_object(parsed, "item");
    if (!object_int(drink, "heals_hp") && !object_int(drink, "heals_gp"))
        return refuse(tx, "You cannot drink %s.", thing_the(tx, drink));
    int64_t hp = living_restore(tx, drinker, "hp", object_int(drink, "heals_hp"));
    int64_t gp = living_restore(tx, drinker, "gp", object_int(drink, "heals_gp"));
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
    .help = "Drink something, to restore hit points and guild points.",
    .needs = &(const struct need){.keys = "heals_hp heals_gp"},
    .run = drink_run,
};
