#include "base/words.h"
#include "std/command.h"
#include "std/room.h"

static bool go_run(struct tx *tx, const struct order *order)
{
    return room_walk(tx, order->actor,
                     words_lower(arena_text(tx_arena(tx), order_text(order, "exit"))));
}

const struct command cmd_go = {
    .name = "go",
    .syntax = "<exit>",
    .help = "Take an exit. Its name alone will do, and so will n, e, s, w, ne, u, d and the like.",
    .run = go_run,
};
