#include "moderation/private.h"

#include "std/speech.h"

static bool kick_run(struct tx *tx, const struct order *order)
{
    struct object *player = order_object(order, "player");
    const char *reason = order_text(order, "reason");
    if (!check_outranks(tx, order, player_name(player)))
        return false;
    tell(tx, order->actor, "You kick %s out of the game.", thing_short(tx, player));
    expel(tx, player,
          tx_format(tx, "%s has kicked you out of the game%s.", thing_short(tx, order->actor),
                    reason_text(tx, reason ? reason : "")));
    return true;
}

const struct command cmd_kick = {
    .name = "kick",
    .syntax = "<player> [reason...]",
    .help = "Put somebody out of the game. They lose nothing, and may come back.",
    .rank = RANK_WIZARD,
    .run = kick_run,
};
