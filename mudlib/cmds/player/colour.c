#include "base/words.h"
#include "std/command.h"
#include "std/speech.h"

static bool colour_run(struct tx *tx, const struct order *order)
{
    const char *choice = order_text(order, "on/off");
    bool on = !object_int(order->actor, "colour_off");
    if (choice && !words_to_flag(choice, &on))
        return refuse(tx, "Type 'colour on' or 'colour off'.");
    object_set_take(tx, order->actor, "colour_off", on ? NIL : value_int(1));
    tell(tx, order->actor, "Colour is %s.", on ? paint(tx, GREEN, "on") : "off");
    return true;
}

const struct command cmd_colour = {
    .name = "colour",
    .aliases = "color ansi",
    .syntax = "[on/off]",
    .help = "Turn colour on or off. The choice is saved.",
    .run = colour_run,
};
