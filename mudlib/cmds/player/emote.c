#include "std/command.h"
#include "std/player.h"
#include "std/speech.h"
#include "std/thing.h"

/* The star keeps an emote from passing for something that really happened. */
static bool emote_run(struct tx *tx, const struct order *order)
{
    if (!player_may_speak(tx, order->actor))
        return false;
    const char *text =
        tx_format(tx, "* %s %s", thing_short(tx, order->actor), order_text(order, "action"));
    act(tx, "$S", (struct scene){order->actor, .text = text, .is_speech = true});
    return true;
}

const struct command cmd_emote = {
    .name = "emote",
    .aliases = "me",
    .syntax = "<action...>",
    .help = "Act something out: 'emote bows' shows the room '* Ann bows'. A line that starts with "
            ": does the same.",
    .run = emote_run,
};
