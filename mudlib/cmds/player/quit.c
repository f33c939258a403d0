#include "std/command.h"
#include "std/living.h"
#include "std/player.h"
#include "std/speech.h"

static bool quit_run(struct tx *tx, const struct order *order)
{
    if (living_foe(tx, order->actor))
        return refuse(tx, "You are in a fight! Win it, or " LINK("flee") ".");
    tell(tx, order->actor, "Everything is saved. Goodbye, and good luck.");
    player_leave(tx, order->actor);
    return true;
}

const struct command cmd_quit = {
    .name = "quit",
    .help = "Leave the game. You come back where you left off, with all that you had.",
    .run = quit_run,
};
