#include "std/command.h"
#include "std/speech.h"
#include "std/thing.h"

static bool tell_run(struct tx *tx, const struct order *order)
{
    struct object *listener = order_object(order, "player");
    const char *words = order_text(order, "words");
    if (listener == order->actor)
        return refuse(tx, "You knew that already.");
    if (!listener->session)
        return refuse(tx, "%s has lost the link, and would not hear.", thing_short(tx, listener));
    tell(tx, listener, "%s tells you, \"%s\"", thing_short(tx, order->actor), words);
    tell(tx, order->actor, "You tell %s, \"%s\"", thing_short(tx, listener), words);
    return true;
}

const struct command cmd_tell = {
    .name = "tell",
    .syntax = "<player> <words...>",
    .help = "Speak privately to somebody, anywhere in the game.",
    .run = tell_run,
};
