#include "base/words.h"
#include "std/command.h"
#include "std/light.h"
#include "std/room.h"
#include "std/speech.h"
#include "std/thing.h"

static bool look_run(struct tx *tx, const struct order *order)
{
    const char *phrase = order_text(order, "something");
    if (!phrase || words_equal(phrase, "here") || words_equal(phrase, "around")) {
        room_show(tx, order->room, order->actor, false);
        return true;
    }
    struct object *places[] = {order->actor, room_if_lit(order->room), NULL};
    struct matches matches = match_things(tx, phrase, places);
    struct object *thing = words_equal(phrase, "me") ? order->actor
                           : matches.count           ? matches.things[0]
                                                     : NULL;
    const char *text =
        thing ? thing_describe(tx, thing, order->actor) : room_detail(tx, order->room, phrase);
    if (!text)
        return refuse_unseen(tx, order->room, phrase);
    tell(tx, order->actor, "%s", text);
    return true;
}

const struct command cmd_look = {
    .name = "look",
    .aliases = "l examine x",
    .syntax = "at <something...> | in <something...> | [something...]",
    .help = "Look around, or at something. Most things that a description names can be looked at.",
    .run = look_run,
};
