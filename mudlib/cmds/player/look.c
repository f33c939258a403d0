#include "base/words.h"
#include "parser/dispatch.h"
#include "world/light.h"
#include "world/room.h"
#include "world/speech.h"
#include "world/thing.h"

static bool look_run(struct tx *tx, const struct parsed_command *parsed)
{
    const char *phrase = parsed_text(parsed, "something");
    if (!phrase || words_equal(phrase, "here") || words_equal(phrase, "around")) {
        room_show(tx, parsed->room, parsed->actor, false);
        return true;
    }
    struct object *places[] = {parsed->actor, room_if_lit(parsed->room), NULL};
    struct matches matches = match_things(tx, phrase, places);
    struct object *thing = words_listed("me myself self", phrase) ? parsed->actor
                           : matches.count                        ? matches.things[0]
                                                                  : NULL;
    const char *text =
        thing ? thing_describe(tx, thing, parsed->actor) : room_detail(tx, parsed->room, phrase);
    if (!text)
        return refuse_unseen(tx, parsed->room, phrase);
    tell(tx, parsed->actor, "%s", text);
    return true;
}

const struct command cmd_look = {
    .name = "look",
    .aliases = "l examine x",
    .syntax = "at <something...> | in <something...> | inside <something...> | [something...]",
    .help = "Look around, or at something. Most things that a description names can be looked at.",
    .run = look_run,
};
