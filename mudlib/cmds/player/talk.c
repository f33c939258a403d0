#include "std/command.h"
#include "std/player.h"
#include "std/thing.h"

static bool talk_run(struct tx *tx, const struct order *order)
{
    struct object *other = order_object(order, "loose");
    if (is_player(other))
        return refuse(tx, "To speak to a player, use " LINK("say") " or " LINK("tell") ".");
    if (!object_has_function(other, "on_talk"))
        return refuse(tx, "You get no answer from %s.", thing_the(tx, other));
    call_other(tx, other, "on_talk", object_value(order->actor));
    return true;
}

const struct command cmd_talk = {
    .name = "talk",
    .aliases = "ask greet",
    .syntax = "to <loose> | with <loose> | <loose> about <anything...> | <loose>",
    .help = "Talk to one of the people of the world. Some of them need help.",
    .run = talk_run,
};
