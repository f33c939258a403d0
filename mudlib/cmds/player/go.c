#include "base/words.h"
#include "parser/dispatch.h"
#include "parser/going.h"

static bool go_run(struct tx *tx, const struct parsed_command *parsed)
{
    return go_by(tx, parsed->actor,
                 words_lower(arena_text(tx_arena(tx), parsed_text(parsed, "exit"))));
}

const struct command cmd_go = {
    .name = "go",
    .syntax = "<exit>",
    .help = "Take an exit. Its name alone will do, and so will n, e, s, w, ne, u, d and the like.",
    .run = go_run,
};
