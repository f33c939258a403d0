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
    struct talk talk = {.channel = "say", .talker = order->actor};
    INVENTORY_EACH (listener, order->room) {
        if (!feed_carries_talk(listener) || is_ignoring(tx, listener, order->actor))
            continue;
        if (!talk.text)
            talk.text = tx_format(tx, "%s says, \"%s\"", object_text(order->actor, "short"),
                                  order_text(order, "words"));
        feed_talk(tx, listener, &talk);
    }
    return true;
}

const struct command cmd_say = {
    .name = "say",
    .syntax = "<words...>",
    .help = "Speak to everybody in the room. A line that starts with ' does the same.",
    .run = say_run,
};
