#include "server/server.h"
#include "std/command.h"
#include "std/speech.h"

static void stop_server(struct tx *tx, void *unused)
{
    (void)unused;
    server_stop(tx_world(tx)->server);
}

static bool shutdown_run(struct tx *tx, const struct order *order)
{
    tell(tx, order->actor, "You put out the lights.");
    tx_effect(tx, 0, stop_server, NULL);
    return true;
}

const struct command cmd_shutdown = {
    .name = "shutdown",
    .syntax = "| now",
    .help = "Save everything and stop the server.",
    .rank = RANK_ADMIN,
    .run = shutdown_run,
};
