#include "std/carry.h"
#include "std/command.h"
#include "std/handling.h"
#include "std/heap.h"
#include "std/player.h"
#include "std/speech.h"
#include "std/thing.h"

static const char *reason(struct tx *tx, const struct object *actor, const struct object *receiver)
{
    return tx_format(tx, "given by %s to %s", player_name(actor), player_name(receiver));
}

static bool hand_to(struct tx *tx, struct handling *giving, struct object *thing)
{
    struct object *actor = giving->actor, *receiver = giving->other;
    return carry_may_part(tx, actor, thing) &&
           carry_receive(tx, actor, receiver, thing, reason(tx, actor, receiver));
}

/* Whether it is kept is up to the hook. */
static bool offer_to(struct tx *tx, struct handling *offer, struct object *thing)
{
    struct object *actor = offer->actor, *receiver = offer->other;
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
    if (is_ignoring(tx, receiver, order->actor))
        return refuse(tx, "%s is ignoring you.", thing_short(tx, receiver));
    struct handling giving = {order->actor, receiver, hand_to, "$N $vgive $S to $T.",
                              .is_indefinite = true};
    if (!is_player(receiver))
        giving = (struct handling){order->actor, receiver, .each = offer_to};
    if (!order_text(order, "currency"))
        return handle_matches(tx, &giving, order_matches(order, "item"));
    struct object *heap =
        heap_count_out(tx, order->actor, order_currency(order), order_number(order, "n"),
                       reason(tx, order->actor, receiver));
    return heap && handle_matches(tx, &giving, &(struct matches){.things = &heap, .count = 1});
}

const struct command cmd_give = {
    .name = "give",
    .syntax = "<n> <currency> to <someone> | <item> to <someone> | <someone> <n> <currency> | "
              "<someone> <item>",
    .help = "Hand something to somebody in the room: 'give potion to ann', 'give 5 gold to ann'.",
    .run = give_run,
};
