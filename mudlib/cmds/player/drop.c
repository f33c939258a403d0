#include "std/carry.h"
#include "std/command.h"
#include "std/speech.h"
#include "std/thing.h"

static bool put_down(struct tx *tx, struct object *actor, struct object *room, struct object *thing)
{
    if (!carry_may_part(tx, actor, thing))
        return false;
    act(tx, "$N $vdrop $S.", (struct scene){actor, .text = thing_the(tx, thing)});
    if (!carry_move(tx, thing, room, "dropped"))
        return false;
    call_other(tx, thing, "on_drop", object_value(actor));
    return true;
}

static bool drop_run(struct tx *tx, const struct order *order)
{
    if (!order_text(order, "currency"))
        return carry_each(tx, order->actor, order->room, order_matches(order, "item"), put_down);
    struct object *heap = purse_count_out(tx, order->actor, order_currency(order),
                                          order_number(order, "n"), "dropped");
    return heap && put_down(tx, order->actor, order->room, heap);
}

const struct command cmd_drop = {
    .name = "drop",
    .syntax = "<n> <currency> | <item>",
    .help = "Put something down. It stays there, for anybody to take, until the sweeper comes.",
    .run = drop_run,
};
