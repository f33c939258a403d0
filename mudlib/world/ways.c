#include "world/ways.h"

#include "builder/arguments.h"
#include "core/event.h"
#include "core/player.h"
#include "object/variable.h"
#include "world/contents.h"
#include "world/custody.h"
#include "world/home.h"
#include "world/room.h"
#include "world/speech.h"
#include "world/thing.h"

#include <string.h>

/* From each exit that has one to the id of its signpost. No script's variable can have the name. */
#define SIGNPOSTS "_signposts"

static void take_away(struct tx *tx, struct object *room, const char *exit)
{
    struct var signposts = var_of(room, SIGNPOSTS);
    struct object *signpost = find_object_by_id(tx_world(tx), (uint64_t)field_int(signposts, exit));
    /* One that has been picked up, or had something put in it, is no longer the exit's. */
    if (signpost && signpost->transient)
        carry_destroy(tx, signpost, "removed");
    field_set_take(tx, signposts, exit, NIL);
    room_set_exit(tx, room, exit, NULL);
}

static bool is_exit_name(const char *exit)
{
    return is_lower_case_word(exit) &&
           (!is_direction(exit) || strlen(exit) > 2 || strcmp(exit, "up") == 0);
}

static bool do_set_exit(struct script_call *call)
{
    struct tx *tx = call->tx;
    struct object *room = object_arg(call, 0);
    const char *exit = text_arg(call, 1), *destination = text_arg(call, 2),
               *signpost = text_arg(call, 3);
    if (!is_room(room))
        return tx_fault(tx, "%s is not a room, so it can have no exit", object_name(tx, room));
    if (!is_exit_name(exit))
        return tx_fault(tx, "the exit '%s' must be one whole word in lower case", exit);
    if (*destination && !is_place(find_blueprint(tx_world(tx), destination)))
        return tx_fault(tx, "the exit '%s' leads to '%s', which is not a room", exit, destination);
    if (*signpost && !is_clonable(find_blueprint(tx_world(tx), signpost)))
        return tx_fault(tx, "there is no thing '%s' to be a signpost", signpost);
    take_away(tx, room, exit);
    if (!*destination)
        return true;
    room_set_exit(tx, room, exit, destination);
    struct object *thing = *signpost ? clone_object(tx, signpost) : NULL;
    if (thing && contents_fill(tx, thing, thing->blueprint) && carry_place(tx, thing, room))
        field_set_int(tx, var_of(room, SIGNPOSTS), exit, (int64_t)thing->id);
    return !tx_is_doomed(tx);
}

static bool do_walk(struct script_call *call)
{
    struct object *walker = object_arg(call, 0);
    if (!is_player(walker))
        return thing_walk(call->tx, walker, text_arg(call, 1));
    if (!walker->environment)
        return tx_fault(call->tx, "only a player who is in the game can walk");
    return room_walk(call->tx, walker, text_arg(call, 1));
}

static bool do_start_room(struct script_call *call)
{
    return give_take(call, string_new(start_room(tx_world(call->tx))));
}

static bool do_act_for_others(struct script_call *call)
{
    act_for_others(
        call->tx, prose_arg(call, 1),
        (struct scene){object_arg(call, 0), object_arg(call, 3), .text = text_arg(call, 2)});
    return true;
}

/* The script that made such an exit may have gone with the room that it led to. */
static bool close_dead_ends(struct tx *tx, struct call *call)
{
    (void)call;
    DICT_EACH (entry, &tx_world(tx)->blueprints) {
        struct object *room = find_object(tx_world(tx), entry->key);
        if (!room || !is_room(room))
            continue;
        struct value exits = tx_hold_take(tx, value_retain(object_get(room, "extra_exits")));
        MAPPING_EACH (pair, exits)
            if (!is_place(find_blueprint(tx_world(tx), value_as_text(pair->value))))
                take_away(tx, room, value_as_text(pair->key));
    }
    return true;
}

static const struct script_function functions[] = {
    {"set_exit", "object room, string exit, string? destination, string? signpost",
     .run = do_set_exit,
     .help = "Makes an exit until the next restart, with a thing that stands beside it; or without "
             "a destination, takes both away."},
    {"walk", "object person, string exit", .run = do_walk,
     .help = "Sends a player through an exit, as if they had typed it; or a thing."},
    {"start_room", "", .run = do_start_room, .returns = "string",
     .help = "The name of the room where players start."},
    {"act_for_others", "object actor, string message, string? text, object? target",
     .run = do_act_for_others, .help = "As `act`, but to the bystanders only."},
    {0},
};

static const struct variable_rule rules[] = {{SIGNPOSTS, VARIABLE_UNSAVED | VARIABLE_GUARDED}, {0}};
static const struct blueprint_class rooms = {ROOM_BASE, .variables = rules};
static const struct listener listeners[] = {{&on_update, close_dead_ends}, {0}};

const struct feature ways_feature = {
    .classes = CLASSES(&rooms), .listeners = listeners, .functions = functions};
