/* How a game gets its first admin: by a code that only the operator's terminal shows. */
#include "private.h"

#include "base/log.h"
#include "base/words.h"
#include "std/speech.h"

#include <sodium.h>
#include <string.h>

enum { CODE_LENGTH = 16 };

const char *login_new_admin_code(struct world *world)
{
    struct tx *tx = tx_begin(world);
    bool has_admin = rank_count_admins(tx) > 0;
    tx_end(tx);
    if (has_admin)
        return NULL;
    struct seed seed = seed_new();
    return memcpy(world->game->login->admin_code, seed_to_hex(&seed).text, CODE_LENGTH);
}

static bool setup_run(struct tx *tx, const struct order *order)
{
    const char *code = game_of(tx)->login->admin_code, *name = player_name(order->actor);
    const char *typed = words_lower(arena_text(tx_arena(tx), order_text(order, "code")));
    if (!*code || rank_count_admins(tx))
        return refuse(tx, "The game already has an admin.");
    if (strlen(typed) != CODE_LENGTH || sodium_memcmp(typed, code, CODE_LENGTH) != 0) {
        log_warning("%s gave a wrong admin code", name);
        return refuse(tx, "That is not the admin code. The server prints it as it starts.");
    }
    rank_set(tx, order->actor, RANK_ADMIN);
    ledger_note(tx, name, "command", 0, "setup");
    log_info("%s became admin through setup", name);
    tell(tx, order->actor, "You are now an admin. " LINK("help") " lists your new commands.");
    return true;
}

const struct command cmd_setup = {
    .name = "setup",
    .syntax = "<code>",
    .help = "Become the first admin, with the code that the server printed as it started.",
    .run = setup_run,
};
