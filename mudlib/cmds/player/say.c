#include "core/player.h"
#include "feed/speak.h"
#include "parser/dispatch.h"
#include "world/events.h"

static bool say_run(struct tx *tx, const struct parsed_command *parsed)
{
    if (!player_may_speak(tx, parsed->actor))
        return false;
    speak(tx, parsed->actor, parsed_text(parsed, "words"), NULL);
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
