#include "std/command.h"
#include "std/speech.h"

static bool say_run(struct tx *tx, const struct order *order)
{
    act(tx, "$N $vsay, \"$S\"",
        (struct scene){order->actor, .text = order_text(order, "words"), .is_speech = true});
    return true;
}

const struct command cmd_say = {
    .name = "say",
    .syntax = "<words...>",
    .help = "Speak to everybody in the room. A line that starts with ' does the same.",
    .run = say_run,
};
