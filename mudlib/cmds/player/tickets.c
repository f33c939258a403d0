#include "raffle/raffle.h"
#include "std/command.h"

static bool tickets_run(struct tx *tx, const struct order *order)
{
    return session_list(tx, order->session, raffle_describe_holdings(tx, order->actor));
}

const struct command cmd_tickets = {
    .name = "tickets",
    .help = "List your raffle tickets, your chances, and the prizes that wait for you.",
    .run = tickets_run,
};
