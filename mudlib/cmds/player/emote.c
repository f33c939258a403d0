#include "core/player.h"
#include "parser/dispatch.h"
#include "world/speech.h"
#include "world/thing.h"

/* The star keeps an emote from passing for something that really happened. */
static bool emote_run(struct tx *tx, const struct parsed_command *parsed)
{
    if (!player_may_speak(tx, parsed->actor))
        return false;
    const char *text =
        tx_format(tx, "* %s %s", thing_short(tx, parsed->actor), parsed_text(parsed, "action"));
    act(tx, "$S", (struct scene){parsed->actor, .text = text, .is_speech = true});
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
