#include "raffle/raffle.h"
#include "std/command.h"

static bool proof_run(struct tx *tx, const struct order *order)
{
    const char *name = raffle_name_meant(tx, raffle_history(tx), order_text(order, "raffle"));
    return name && raffle_send_record(tx, order->session, name, order_number(order, "round"));
}

const struct command cmd_proof = {
    .name = "proof",
    .syntax = "<raffle> [round]",
    .help = "Show the record by which a draw can be checked; 'help fairness' says how.",
    .run = proof_run,
};
