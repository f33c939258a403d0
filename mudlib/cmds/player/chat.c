#include "base/words.h"
#include "core/player.h"
#include "core/prose.h"
#include "feed/feed.h"
#include "object/variable.h"
#include "parser/dispatch.h"
#include "text/markup.h"
#include "world/body.h"
#include "world/speech.h"
#include "world/thing.h"

static bool chat_run(struct tx *tx, const struct parsed_command *parsed)
{
    struct object *speaker = parsed->actor;
    const char *words = parsed_text(parsed, "words");
    if (words_equal(words, "on") || words_equal(words, "off")) {
        object_set_take(tx, speaker, "chat_off", words_equal(words, "off") ? value_int(1) : NIL);
        tell(tx, speaker, "The chat channel is %s.", words_equal(words, "off") ? "off" : "on");
        return true;
    }
    if (!player_may_speak(tx, speaker))
        return false;
    if (object_int(speaker, "chat_off"))
        return refuse(tx, "You have the channel off. Type " LINK("chat on") " first.");
    const char *text =
        tx_format(tx, "%s %s: %s", paint(tx, MAGENTA, "[chat]"), thing_short(tx, speaker), words);
    struct talk talk = {"chat", speaker, .text = text};
    PLAYERS_EACH (listener, tx) {
        if (object_int(listener, "chat_off") || is_ignoring(tx, listener, speaker))
            continue;
        tell(tx, listener, "%s", text);
        feed_talk(tx, listener, &talk);
    }
    return true;
}

const struct command cmd_chat = {
    .name = "chat",
    .syntax = "<words...>",
    .help =
        "Speak to everybody in the game. 'chat off' leaves the channel, and 'chat on' joins it.",
    .run = chat_run,
};
