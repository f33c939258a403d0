#include "raffle/private.h"

#include "core/prose.h"
#include "parser/dispatch.h"
#include "raffle/raffle.h"

static bool proof_run(struct tx *tx, const struct parsed_command *parsed)
{
    const char *name = raffle_name_meant(tx, raffle_history(tx), parsed_text(parsed, "raffle"));
    return name && raffle_send_record(tx, parsed->session, name, parsed_number(parsed, "round"));
}

static const char *explain_proof(struct tx *tx)
{
    return *prose_topic(tx, "fairness") ? "'help fairness' says how." : "";
}

const struct command cmd_proof = {
    .name = "proof",
    .syntax = "<raffle> [round]",
    .help = "Show the record by which a draw can be checked.",
    .explain = explain_proof,
    .run = proof_run,
};
