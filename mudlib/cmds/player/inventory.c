#include "std/carry.h"
#include "std/command.h"
#include "std/thing.h"

#include <inttypes.h>

static bool inventory_run(struct tx *tx, const struct order *order)
{
    struct matches carried = match_everything(tx, order->actor);
    size_t kinds;
    const char **names = things_counted(tx, carried.things, carried.count, &kinds);
    struct buffer *out = tx_buffer(tx);
    if (kinds)
        buffer_printf(out, "You are carrying (weight %" PRId64 " of %d):\n",
                      carry_weight(order->actor), CARRY_LIMIT);
    else
        buffer_add_text(out, "You are carrying nothing.\n");
    for (size_t i = 0; i < kinds; i++)
        buffer_printf(out, "  %s\n", names[i]);
    buffer_printf(out, "Your purse holds %s.",
                  currency_amount(tx, GOLD, purse_count(order->actor, GOLD)));
    return session_list(tx, order->session, out->data);
}

const struct command cmd_inventory = {
    .name = "inventory",
    .aliases = "i inv",
    .help = "List what you are carrying.",
    .run = inventory_run,
};
