#include "std/carry.h"
#include "std/command.h"
#include "std/speech.h"
#include "std/thing.h"

static bool hand_to(struct tx *tx, struct object *actor, struct object *receiver,
                    struct object *thing)
{
    if (!carry_may_part(tx, actor, thing))
        return false;
    act(tx, "$N $vgive $S to $T.", (struct scene){actor, receiver, thing_short(tx, thing)});
    return carry_receive(tx, actor, receiver, thing, "given");
}

static bool give_run(struct tx *tx, const struct order *order)
{
    struct object *receiver = order_object(order, "player");
    if (receiver == order->actor)
        return refuse(tx, "You have it already.");
    if (receiver->environment != order->room)
        return refuse(tx, "%s is not here.", thing_short(tx, receiver));
    if (!order_text(order, "currency"))
        return carry_each(tx, order->actor, receiver, order_matches(order, "item"), hand_to);
    struct object *heap =
        purse_count_out(tx, order->actor, order_currency(order), order_number(order, "n"), "given");
    return heap && hand_to(tx, order->actor, receiver, heap);
}

const struct command cmd_give = {
    .name = "give",
    .syntax = "<n> <currency> to <player> | <item> to <player> | <player> <n> <currency> | "
              "<player> <item>",
    .help = "Hand something to somebody in the room: 'give potion to ann', 'give 5 gold to ann'.",
    .run = give_run,
};
