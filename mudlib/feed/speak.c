#include "feed/speak.h"

#include "core/player.h"
#include "feed/feed.h"
#include "text/grammar.h"
#include "world/body.h"
#include "world/speech.h"
#include "world/thing.h"

void speak(struct tx *tx, struct object *speaker, const char *text, const struct object *source)
{
    struct object *room = speaker->environment;
    while (room && room->environment)
        room = room->environment;
    if (!room || is_muted(tx, speaker) || (source && is_muted(tx, source)))
        return;
    struct scene scene = {speaker, .text = text, .is_speech = true, .source = source};
    act_in(tx, room, "$N $vsay, \"$S\"", scene);
    struct talk talk = {.channel = "say", .talker = speaker};
    INVENTORY_EACH (listener, room) {
        if (!feed_carries_talk(listener) || !scene_reaches(tx, listener, scene))
            continue;
        if (!talk.text)
            talk.text = tx_format(tx, "%s says, \"%s\"",
                                  grammar_capital(tx_arena(tx), thing_the(tx, speaker)), text);
        feed_talk(tx, listener, &talk);
    }
}
