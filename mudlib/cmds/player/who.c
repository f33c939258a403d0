#include "std/command.h"
#include "std/player.h"
#include "std/speech.h"
#include "text/grammar.h"

static bool who_run(struct tx *tx, const struct order *order)
{
    struct buffer *out = tx_buffer(tx);
    int64_t count = 0;
    PLAYERS_EACH (player, tx) {
        enum rank rank = rank_of(tx, player);
        buffer_printf(out, "  %s%s\n", rank ? paint(tx, MAGENTA, "[%s] ", rank_name(rank)) : "",
                      player_label(tx, player));
        count++;
    }
    return session_list(tx, order->session,
                        tx_format(tx, "%s in the game:\n%s",
                                  grammar_count(tx_arena(tx), count, "player"), out->data));
}

const struct command cmd_who = {
    .name = "who",
    .help = "List who is in the game.",
    .run = who_run,
};
