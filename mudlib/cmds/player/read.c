#include "parser/dispatch.h"
#include "world/light.h"
#include "world/room.h"
#include "world/speech.h"
#include "world/thing.h"

#include <string.h>

static bool is_readable(struct tx *tx, struct object *thing)
{
    return object_has_function(thing, "read") || *thing_text(tx, thing, "text");
}

static struct object *find_readable(struct tx *tx, const struct parsed_command *parsed,
                                    const char *phrase)
{
    struct object *places[] = {room_if_lit(parsed->room), parsed->actor, NULL};
    struct matches matches = match_things(tx, phrase, places);
    return matches.count && is_readable(tx, matches.things[0]) ? matches.things[0] : NULL;
}

static bool show(struct tx *tx, const struct parsed_command *parsed, struct object *thing,
                 const char *topic)
{
    struct value args[] = {object_value(parsed->actor), tx_hold_take(tx, string_new(topic))};
    struct call call = {.self = thing, .args = args, .count = COUNT_OF(args)};
    if (!object_call(tx, "read", &call))
        return false;
    const char *text = value_as_text(call.result);
    return session_list(tx, parsed->session, *text ? text : thing_text(tx, thing, "text"));
}

/* The last word may be a topic, as in `read board weekly`. It is tried first, since a raffle may
 * have a name that also fits the board. */
static bool read_run(struct tx *tx, const struct parsed_command *parsed)
{
    const char *phrase = parsed_text(parsed, "something"), *space = strrchr(phrase, ' ');
    struct object *whole = find_readable(tx, parsed, phrase);
    const char *start = space ? arena_copy(tx_arena(tx), phrase, (size_t)(space - phrase)) : "";
    struct object *with_topic = space ? find_readable(tx, parsed, start) : NULL;
    if (with_topic && object_has_function(with_topic, "read")) {
        struct tx_part part = tx_begin_part(tx);
        show(tx, parsed, with_topic, space + 1);
        if (!whole || tx_end_part(tx, part).committed)
            return !tx_is_doomed(tx);
    }
    if (whole)
        return show(tx, parsed, whole, "");
    if (!room_is_lit(parsed->room))
        return refuse(tx, "It is too dark to read.");
    const char *detail = room_detail(tx, parsed->room, phrase);
    if (!detail)
        return refuse(tx, "You see no '%s' here with anything written on it.", phrase);
    tell(tx, parsed->actor, "%s", detail);
    return true;
}

const struct command cmd_read = {
    .name = "read",
    .syntax = "<something...>",
    .help =
        "Read something that is here or in hand. Some things say more if you add a topic, as in "
        "'read THING TOPIC'.",
    .run = read_run,
};
