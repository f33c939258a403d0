#include "core/player.h"
#include "feed/feed.h"
#include "object/variable.h"
#include "parser/dispatch.h"
#include "world/body.h"
#include "world/events.h"
#include "world/speech.h"

static bool say_run(struct tx *tx, const struct parsed_command *parsed)
{
    if (!player_may_speak(tx, parsed->actor))
        return false;
    act(tx, "$N $vsay, \"$S\"",
        (struct scene){parsed->actor, .text = parsed_text(parsed, "words"), .is_speech = true});
    struct talk talk = {.channel = "say", .talker = parsed->actor};
    INVENTORY_EACH (listener, parsed->room) {
        if (!feed_carries_talk(listener) || is_ignoring(tx, listener, parsed->actor))
            continue;
        if (!talk.text)
            talk.text = tx_format(tx, "%s says, \"%s\"", object_text(parsed->actor, "short"),
                                  parsed_text(parsed, "words"));
        feed_talk(tx, listener, &talk);
    }
    return event_raise(
        tx, &on_hear, parsed->room,
        ARGUMENTS(object_value(parsed->actor), text_value(tx, parsed_text(parsed, "words"))));
}

const struct command cmd_say = {
    .name = "say",
    .syntax = "<words...>",
    .help = "Speak to everybody in the room. A line that starts with ' does the same.",
    .run = say_run,
};
