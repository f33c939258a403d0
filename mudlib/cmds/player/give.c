#include "std/carry.h"
#include "std/command.h"
#include "std/player.h"
#include "std/speech.h"
#include "std/thing.h"

static const char *reason(struct tx *tx, const struct object *actor, const struct object *receiver)
{
    return tx_format(tx, "given by %s to %s", player_name(actor), player_name(receiver));
}

static bool hand_to(struct tx *tx, struct object *actor, struct object *receiver,
                    struct object *thing)
{
    if (!carry_may_part(tx, actor, thing))
        return false;
    act(tx, "$N $vgive $S to $T.", (struct scene){actor, receiver, .text = thing_short(tx, thing)});
    return carry_receive(tx, actor, receiver, thing, reason(tx, actor, receiver));
}

/* Whether it is kept is up to the hook. */
static bool offer_to(struct tx *tx, struct object *actor, struct object *receiver,
                     struct object *thing)
{
    struct value args[] = {object_value(actor), object_value(thing)};
    return carry_may_part(tx, actor, thing) &&
           object_call(tx, "on_give",
                       &(struct call){.self = receiver, .args = args, .count = COUNT_OF(args)});
}

static bool give_run(struct tx *tx, const struct order *order)
{
    struct object *receiver = order_object(order, "someone");
    if (receiver == order->actor)
        return refuse(tx, "You have it already.");
    if (receiver->environment != order->room)
        return refuse(tx, "%s is not here.", thing_short(tx, receiver));
    if (!is_player(receiver) &&
        (order_text(order, "currency") || !object_has_function(receiver, "on_give")))
        return refuse(tx, "That is of no use to %s.", thing_the(tx, receiver));
    if (is_ignoring(receiver, order->actor))
        return refuse(tx, "%s is ignoring you.", thing_short(tx, receiver));
    if (!order_text(order, "currency"))
        return carry_each(tx, order->actor, receiver, order_matches(order, "item"),
                          is_player(receiver) ? hand_to : offer_to);
    struct object *heap =
        purse_count_out(tx, order->actor, order_currency(order), order_number(order, "n"),
                        reason(tx, order->actor, receiver));
    return heap && hand_to(tx, order->actor, receiver, heap);
}

const struct command cmd_give = {
    .name = "give",
    .syntax = "<n> <currency> to <someone> | <item> to <someone> | <someone> <n> <currency> | "
              "<someone> <item>",
    .help = "Hand something to somebody in the room: 'give potion to ann', 'give 5 gold to ann'.",
    .run = give_run,
};
