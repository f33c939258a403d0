#include "std/carry.h"
#include "std/command.h"
#include "std/handling.h"
#include "std/heap.h"
#include "std/speech.h"
#include "std/thing.h"

#define DROPPING "$N $vdrop $S."

static bool put_down(struct tx *tx, struct handling *handling, struct object *thing)
{
    if (!carry_may_part(tx, handling->actor, thing) ||
        !carry_move(tx, thing, handling->other, "dropped"))
        return false;
    call_other(tx, thing, "on_drop", object_value(handling->actor));
    return true;
}

static bool drop_run(struct tx *tx, const struct order *order)
{
    struct object *actor = order->actor;
    if (!order_text(order, "currency"))
        return carry_check_floor(tx, order->room) &&
               handle_matches(tx,
                              &(struct handling){actor, order->room, put_down, .message = DROPPING},
                              order_matches(order, "item"));
    enum currency currency = order_currency(order);
    int64_t amount = order_number(order, "n");
    act(tx, DROPPING, (struct scene){actor, .text = currency_amount(tx, currency, amount)});
    return heap_put_down(tx, actor, currency, amount);
}

const struct command cmd_drop = {
    .name = "drop",
    .syntax = "<n> <currency> | <item>",
    .help = "Put something down. It stays there, for anybody to take, until the sweeper comes.",
    .run = drop_run,
};
