#include "std/carry.h"
#include "std/command.h"
#include "std/player.h"
#include "std/speech.h"
#include "std/thing.h"

static bool clone_run(struct tx *tx, const struct order *order)
{
    const char *name = blueprint_name_typed(tx, order_text(order, "blueprint"));
    const struct blueprint *blueprint = find_blueprint(tx_world(tx), name);
    if (!blueprint || blueprint->is_missing)
        return refuse(tx, "There is no blueprint '%s'.%s", name, blueprint_suggestion(tx, name));
    if (!is_clonable(blueprint))
        return refuse(tx, "Only things can be cloned, and '%s' is not one.", name);
    struct object *thing = thing_make(tx, name);
    if (!thing)
        return false;
    tell(tx, order->actor, "You clone %s, %s.", object_name(tx, thing), thing_short(tx, thing));
    return carry_move(tx, thing, object_int(thing, "fixed") ? order->room : order->actor,
                      tx_format(tx, "cloned by %s", player_name(order->actor)));
}

const struct command cmd_clone = {
    .name = "clone",
    .syntax = "<blueprint>",
    .help = "Make a thing from its blueprint, such as prizes/potion.",
    .rank = RANK_WIZARD,
    .run = clone_run,
};
