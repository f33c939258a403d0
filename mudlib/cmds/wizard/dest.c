#include "std/carry.h"
#include "std/command.h"
#include "std/player.h"
#include "std/speech.h"
#include "std/thing.h"

static bool dest_run(struct tx *tx, const struct order *order)
{
    const char *phrase = order_text(order, "object");
    struct object *thing = match_for_wizard(tx, order->actor, phrase);
    if (!thing)
        return false;
    if (!is_ordinary_thing(tx, thing))
        return refuse(tx, "%s cannot be destructed: the game depends on it.",
                      object_name(tx, thing));
    tell(tx, order->actor, "You destruct %s, %s.", object_name(tx, thing), thing_short(tx, thing));
    carry_destroy(tx, thing, tx_format(tx, "destructed by %s", player_name(order->actor)));
    return true;
}

const struct command cmd_dest = {
    .name = "dest",
    .aliases = "destruct",
    .syntax = "<object...>",
    .help = "Destroy a thing that is near you, or any by its name, such as prizes/potion#12.",
    .rank = RANK_WIZARD,
    .run = dest_run,
};
