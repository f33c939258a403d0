#include "base/link_marks.h"
#include "core/player.h"
#include "parser/dispatch.h"
#include "world/events.h"
#include "world/thing.h"

static bool talk_run(struct tx *tx, const struct parsed_command *parsed)
{
    struct object *other = parsed_object(parsed, "loose");
    if (is_player(other))
        return refuse(tx, "To speak to a player, use " LINK("say") " or " LINK("tell") ".");
    if (!object_has_function(other, "on_talk"))
        return refuse(tx, "You get no answer from %s.", thing_the(tx, other));
    return event_raise_for(tx, &on_talk, other, parsed->actor);
}

const struct command cmd_talk = {
    .name = "talk",
    .aliases = "ask greet",
    .syntax = "to <loose> | with <loose> | <loose> about <anything...> | <loose>",
    .help = "Talk to one of the people of the world. Some of them need help.",
    .run = talk_run,
};
