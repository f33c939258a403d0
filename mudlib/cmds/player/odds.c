#include "base/words.h"
#include "prize/prize.h"
#include "std/command.h"

static bool odds_run(struct tx *tx, const struct order *order)
{
    if (*object_text(order->room, "hunting")) {
        struct buffer *out = tx_buffer(tx);
        buffer_add_text(out, "A hunt here finds:\n");
        prize_write_odds(tx, out, object_text(order->room, "hunting"),
                         session_screen(order->session).width);
        buffer_add_text(out, "'consider' gives the odds of a fight, and of its spoils.");
        return session_list(tx, order->session, out->data);
    }
    if (!object_has_function(order->room, "odds"))
        return refuse(
            tx, "There is no game of chance here. 'tickets' shows your chances in the raffles.");
    const char *game = order_text(order, "game");
    struct value args[] = {object_value(order->actor),
                           tx_hold_take(tx, string_new(match_tidy(tx, game ? game : "")))};
    struct call call = {.self = order->room, .args = args, .count = COUNT_OF(args)};
    return object_call(tx, "odds", &call) &&
           session_list(tx, order->session, value_as_text(call.result));
}

const struct command cmd_odds = {
    .name = "odds",
    .syntax = "[game...]",
    .help = "Show the exact odds of the games of chance where you stand.",
    .run = odds_run,
};
