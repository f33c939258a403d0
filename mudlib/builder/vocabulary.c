/* What hooks may do with objects, timers and dice: LPC's efuns, more or less. Each goes through the
 * same functions as the game's own code, so a script cannot step round the weight limit or the
 * ledger. */
#include "private.h"

#include "base/log.h"
#include "std/carry.h"
#include "std/match.h"
#include "std/player.h"
#include "std/room.h"
#include "std/thing.h"
#include "task/timers.h"

enum { LONGEST_DELAY = 366 * DAY };

static bool do_refuse(struct script_call *call)
{
    return refuse(call->tx, "%s", prose_arg(call, 0));
}

static bool do_log(struct script_call *call)
{
    log_info("script: %s", text_arg(call, 0));
    return true;
}

static bool check_ordinary(struct tx *tx, struct object *thing)
{
    return is_ordinary_thing(tx, thing) ||
           tx_fault(tx, "%s is not a thing that a script may move or destruct",
                    object_name(tx, thing));
}

static bool move_thing(struct tx *tx, struct object *thing, struct object *destination)
{
    if (!is_room(destination) && !is_player(destination) && !is_ordinary_thing(tx, destination))
        return tx_fault(tx, "nothing can be put into %s", object_name(tx, destination));
    return check_ordinary(tx, thing) && carry_move(tx, thing, destination, "script");
}

static bool do_clone_object(struct script_call *call)
{
    struct tx *tx = call->tx;
    if (!is_clonable(find_blueprint(tx_world(tx), text_arg(call, 0))))
        return tx_fault(tx, "there is no thing '%s' to clone", text_arg(call, 0));
    struct object *destination = object_arg(call, 1), *thing = thing_make(tx, text_arg(call, 0));
    if (!thing || !move_thing(tx, thing, destination))
        return false;
    return give_take(call, thing->destructed ? NIL : object_value(thing));
}

static bool do_move_object(struct script_call *call)
{
    struct object *object = object_arg(call, 0), *destination = object_arg(call, 1);
    if (!is_player(object))
        return move_thing(call->tx, object, destination);
    if (!is_room(destination) || !object->environment)
        return tx_fault(call->tx,
                        "only a player who is in the game can be moved, and only into a room");
    return room_enter(call->tx, object, destination);
}

static bool do_destruct(struct script_call *call)
{
    if (!check_ordinary(call->tx, object_arg(call, 0)))
        return false;
    carry_destroy(call->tx, object_arg(call, 0), "script");
    return true;
}

static bool do_environment(struct script_call *call)
{
    return give_take(call, object_value(object_arg(call, 0)->environment));
}

static bool do_all_inventory(struct script_call *call)
{
    struct value things = array_new();
    INVENTORY_EACH (thing, object_arg(call, 0))
        array_push_take(things, object_value(thing));
    return give_take(call, things);
}

static bool do_present(struct script_call *call)
{
    struct object *places[] = {object_arg(call, 1), NULL};
    struct matches matches = match_things(call->tx, text_arg(call, 0), places);
    return give_take(call, matches.count ? object_value(matches.things[0]) : NIL);
}

static bool do_find_object(struct script_call *call)
{
    struct object *room = find_room(call->tx, text_arg(call, 0));
    return give_take(
        call, object_value(room ? room : find_object(tx_world(call->tx), text_arg(call, 0))));
}

static bool do_find_player(struct script_call *call)
{
    return give_take(call, object_value(find_player(tx_world(call->tx),
                                                    match_tidy(call->tx, text_arg(call, 0)))));
}

static bool do_is_player(struct script_call *call)
{
    return give_take(call, value_int(is_player(object_arg(call, 0))));
}

/* The game's own functions trust their arguments, so scripts reach only those of scripts. */
static bool check_script_function(const struct script_call *call)
{
    const struct object *object = object_arg(call, 0);
    return blueprint_get(object->blueprint, text_arg(call, 1)).type == VALUE_FUNCTION ||
           tx_fault(call->tx, "%s has no function '%s'", object_name(call->tx, object),
                    text_arg(call, 1));
}

static bool do_call_other(struct script_call *call)
{
    return check_script_function(call) &&
           give_take(call, value_retain(call_other(call->tx, object_arg(call, 0), text_arg(call, 1),
                                                   call->args[2])));
}

static bool do_call_out(struct script_call *call)
{
    int64_t seconds = value_as_int(call->args[2]);
    if (seconds < 0 || seconds > LONGEST_DELAY)
        return tx_fault(call->tx, "a call_out's delay must be from 0 to %d seconds", LONGEST_DELAY);
    if (!check_script_function(call))
        return false;
    call_out(call->tx, object_arg(call, 0), text_arg(call, 1), seconds * 1000, call->args[3]);
    return true;
}

static bool do_remove_call_out(struct script_call *call)
{
    if (!check_script_function(call))
        return false;
    remove_call_out(call->tx, object_arg(call, 0), text_arg(call, 1), NIL);
    return true;
}

static bool do_set_heart_beat(struct script_call *call)
{
    set_heart_beat(call->tx, object_arg(call, 0), value_as_int(call->args[1]));
    return true;
}

static bool do_time(struct script_call *call)
{
    return give_take(call, value_int(tx_now(call->tx)));
}

static bool do_random(struct script_call *call)
{
    int64_t low = value_as_int(call->args[0]), high = value_as_int(call->args[1]);
    if (low > high)
        return tx_fault(call->tx, "random(): low is above high");
    return give_take(call, value_int(stream_between(tx_dice(call->tx), low, high)));
}

static bool do_choose(struct script_call *call)
{
    size_t count = array_count(call->args[0]);
    if (!count)
        return tx_fault(call->tx, "choose() needs a list with something in it");
    return give_take(call, value_retain(array_get(call->args[0],
                                                  (size_t)stream_below(tx_dice(call->tx), count))));
}

static bool do_blueprint_of(struct script_call *call)
{
    return give_take(call, string_new(object_arg(call, 0)->blueprint->name));
}

const struct script_function vocabulary[] = {
    {"refuse", "string reason", .run = do_refuse,
     .help = "Undoes the whole transaction, and tells the player why."},
    {"log", "string text", .run = do_log, .help = "Writes a line to the server's log."},
    {"clone_object", "string blueprint, object destination", .run = do_clone_object,
     .returns = "object?",
     .help = "Makes a thing there; nil if it is gone at once, as coins go into a purse."},
    {"move_object", "object thing, object destination", .run = do_move_object,
     .help = "Moves a thing, or moves a player into a room."},
    {"destruct", "object thing", .run = do_destruct, .help = "Destroys a thing."},
    {"environment", "object thing", .run = do_environment, .returns = "object?",
     .help = "The room, player or bag that it is in."},
    {"all_inventory", "object place", .run = do_all_inventory, .returns = "object[]",
     .help = "What is directly in a room, player or bag."},
    {"present", "string phrase, object place", .run = do_present, .returns = "object?",
     .help = "The first thing there that a player would mean by the phrase."},
    {"find_object", "string name", .run = do_find_object, .returns = "object?",
     .help = "The room, daemon or clone with this name."},
    {"find_player", "string name", .run = do_find_player, .returns = "object?",
     .help = "The player with this name, if they are in the game."},
    {"is_player", "object thing", .run = do_is_player, .returns_boolean = true,
     .returns = "boolean", .help = "Whether it is a player."},
    {"call_other", "object target, string name, any? argument", .run = do_call_other,
     .returns = "any", .help = "Calls a script's function by name, and gives its result."},
    {"call_out", "object target, string name, integer seconds, any? argument", .run = do_call_out,
     .help = "Calls a script's function by name after a delay, which a restart forgets."},
    {"remove_call_out", "object target, string name", .run = do_remove_call_out,
     .help = "Cancels the object's call_outs of that function."},
    {"set_heart_beat", "object target, boolean on", .run = do_set_heart_beat,
     .help = "Turns the object's `heart_beat` on or off."},
    {"time", "", .run = do_time, .returns = "integer", .help = "The time in Unix seconds."},
    {"random", "integer low, integer high", .run = do_random, .returns = "integer",
     .help = "A whole number from low to high, both included."},
    {"choose", "table list", .run = do_choose, .returns = "any",
     .help = "One entry of a list, at random."},
    {"blueprint_of", "object thing", .run = do_blueprint_of, .returns = "string",
     .help = "The name of its blueprint, such as `village/torch`."},
    {0},
};
