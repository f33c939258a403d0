#include "std/command.h"
#include "std/feed.h"
#include "std/player.h"
#include "std/speech.h"

static bool say_run(struct tx *tx, const struct order *order)
{
    if (!player_may_speak(tx, order->actor))
        return false;
    act(tx, "$N $vsay, \"$S\"",
        (struct scene){order->actor, .text = order_text(order, "words"), .is_speech = true});
    struct talk talk = {"say", order->actor,
                        .text = tx_format(tx, "%s says, \"%s\"", object_text(order->actor, "short"),
                                          order_text(order, "words"))};
    INVENTORY_EACH (listener, order->room)
        if (listener->session && !is_ignoring(listener, order->actor))
            feed_talk(tx, listener, &talk);
    return true;
}

const struct command cmd_say = {
    .name = "say",
    .syntax = "<words...>",
    .help = "Speak to everybody in the room. A line that starts with ' does the same.",
    .run = say_run,
};
