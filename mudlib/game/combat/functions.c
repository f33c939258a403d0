/* What scripts may do in a fight. */
#include "combat/private.h"

#include "builder/arguments.h"
#include "core/figure.h"
#include "object/variable.h"
#include "world/living.h"

#include <inttypes.h>

enum { PERCENT_LIMIT = 10000, GUARD_LIMIT = 1000 };

static bool check_range(struct script_call *call, const char *name, int64_t least, int64_t most)
{
    return is_between(call->args[1], least, most) ||
           tx_fault(call->tx, "'%s' must be from %" PRId64 " to %" PRId64 ", not %" PRId64, name,
                    least, most, value_as_int(call->args[1]));
}

static bool do_foe_of(struct script_call *call)
{
    return give_take(call, object_value(living_foe(call->tx, object_arg(call, 0))));
}

static bool do_strike(struct script_call *call)
{
    struct object *player = player_arg(call, 0),
                  *foe = player ? living_foe(call->tx, player) : NULL;
    if (!player || !check_range(call, "percent", 1, PERCENT_LIMIT))
        return false;
    if (!foe)
        return refuse(call->tx, "Nothing is fighting you.");
    /* A hook that the monster's death calls would otherwise kill it again. */
    if (monster_hp(foe) > 0)
        fight_strike_surely(call->tx, player, foe, value_as_int(call->args[1]), prose_arg(call, 2));
    return !tx_is_doomed(call->tx);
}

static bool do_set_guard(struct script_call *call)
{
    struct object *player = player_arg(call, 0);
    if (!player || !check_range(call, "attacks", 0, GUARD_LIMIT))
        return false;
    object_set_int(call->tx, player, "guard", value_as_int(call->args[1]));
    return true;
}

const struct script_function combat_functions[] = {
    {"foe_of", "object living", .run = do_foe_of, .returns = "object?",
     .help = "Whom a player or a monster is fighting."},
    {"strike", "object player, integer percent, string message", .run = do_strike,
     .help = "A blow at the player's foe that cannot miss, for that % of the usual damage. The "
             "message is as for `act`, with the damage as `$S`."},
    {"set_guard", "object player, integer attacks", .run = do_set_guard,
     .help = "The player takes half damage from that many attacks."},
    {0},
};
