/* What scripts may ask of people. */
#include "people/private.h"

#include "builder/arguments.h"
#include "core/player.h"
#include "feed/speak.h"
#include "world/body.h"
#include "world/custody.h"
#include "world/home.h"
#include "world/room.h"
#include "world/thing.h"

static bool do_speak(struct script_call *call)
{
    if (is_room(object_arg(call, 0)))
        return tx_fault(call->tx, "a room cannot speak: use tell_room()");
    speak(call->tx, object_arg(call, 0), prose_arg(call, 1), object_arg(call, 2));
    return true;
}

static bool do_follow(struct script_call *call)
{
    struct object *person = object_arg(call, 0), *player = object_arg(call, 1);
    if (!is_ordinary_thing(call->tx, person))
        return tx_fault(call->tx, "%s is not a thing that can follow",
                        object_name(call->tx, person));
    if (player && (!is_player(player) || !player->environment))
        return tx_fault(call->tx, "only a player who is in the game can be followed");
    if (player || is_following(person))
        follow_set(call->tx, person, player);
    return true;
}

static bool do_is_muted(struct script_call *call)
{
    return give_take(call, value_int(is_muted(call->tx, object_arg(call, 0))));
}

static bool do_is_ignoring(struct script_call *call)
{
    return give_take(call,
                     value_int(is_ignoring(call->tx, object_arg(call, 0), object_arg(call, 1))));
}

static bool do_home_of(struct script_call *call)
{
    struct object *thing = object_arg(call, 0);
    return give_take(
        call,
        object_value(is_placed(thing) && !carrier_of(thing) ? home_room(call->tx, thing) : NULL));
}

const struct script_function people_functions[] = {
    {"speak", "object person, string text, object? source", .run = do_speak,
     .help = "Says it to the room, but not to those who ignore the person or the source."},
    {"follow", "object person, object? player", .run = do_follow,
     .help = "Has it walk after the player; or without one, stop."},
    {"is_muted", "object player", .run = do_is_muted, .returns_boolean = true, .returns = "boolean",
     .help = "Whether the staff have muted them."},
    {"is_ignoring", "object player, object other", .run = do_is_ignoring, .returns_boolean = true,
     .returns = "boolean", .help = "Whether they ignore that player or person."},
    {"home_of", "object thing", .run = do_home_of, .returns = "object?",
     .help = "The room whose reset made it, until a player takes it."},
    {0},
};
