#include "base/link_marks.h"
#include "economy/carry.h"
#include "economy/feature.h"
#include "economy/pickup.h"
#include "economy/winning.h"
#include "object/variable.h"
#include "parser/dispatch.h"
#include "parser/handling.h"
#include "world/coins.h"
#include "world/container.h"
#include "world/custody.h"
#include "world/light.h"
#include "world/room.h"
#include "world/thing.h"

static bool take(struct tx *tx, struct handling *handling, struct object *thing)
{
    thing_reveal(tx, thing);
    if (!is_loose(thing))
        return refuse(tx, "You cannot take %s.", thing_the(tx, thing));
    struct object *actor = handling->actor;
    bool was_held = carrier_of(thing) == actor;
    return pick_up(tx, actor, thing, "taken") &&
           (was_held || thing->environment != actor ||
            event_raise(tx, &on_thing_taken, actor->environment,
                        ARGUMENTS(object_value(actor), object_value(thing))));
}

/* A hook may close the container, or empty it, between one thing and the next. */
static bool take_out(struct tx *tx, struct handling *handling, struct object *thing)
{
    struct object *container = handling->other;
    struct value args[] = {object_value(handling->actor), object_value(thing)};
    if (!container_check_open(tx, container) ||
        !event_raise(tx, &can_get_from, container, args, COUNT_OF(args)))
        return false;
    if (thing->environment != container)
        return refuse(tx, "There is nothing like that in %s.", thing_the(tx, container));
    /* Coins are no thing once they are in a purse, so the hook has them just before. */
    if (coins_currency(tx_world(tx), thing))
        return event_raise(tx, &on_get_from, container, args, COUNT_OF(args)) &&
               (thing->environment != container || take(tx, handling, thing));
    return take(tx, handling, thing) &&
           event_raise(tx, &on_get_from, container, args, COUNT_OF(args));
}

static bool take_matches(struct tx *tx, struct object *actor, struct object *container,
                         const struct matches *matches)
{
    const char *message = container ? "$N $vtake $S from $T." : "$N $vtake $S.";
    return handle_matches(
        tx, &(struct handling){actor, container, container ? take_out : take, .message = message},
        matches);
}

static bool get_run(struct tx *tx, const struct parsed_command *parsed)
{
    struct object *container = parsed_object(parsed, "thing"), *places[] = {container, NULL};
    if (container && !object_int(container, "capacity"))
        return refuse(tx, "You cannot take things from %s.", thing_the(tx, container));
    if (container && !container_check_open(tx, container))
        return false;
    struct matches matches =
        match_narrow(container ? match_things(tx, parsed_text(parsed, "something"), places)
                               : *parsed_matches(parsed, "loose"),
                     is_loose);
    if (!matches.count)
        return container ? refuse(tx, "There is nothing like that in %s.", thing_the(tx, container))
                         : refuse(tx, "There is nothing here to take.");
    return take_matches(tx, parsed->actor, container, &matches);
}

const struct command cmd_get = {
    .name = "get",
    .aliases = "take",
    .syntax = "<something...> from <thing> | <something...> out of <thing> | <loose>",
    .help = "Pick something up: 'get hat', 'get 2.hat' for the second, 'get all', or 'get "
            "hat from bag'.",
    .run = get_run,
};

/* A quest item that cannot be moved is tried too, so that the player hears why it stays. */
static bool is_loot(const struct object *thing)
{
    return is_listed(thing) && (is_loose(thing) || object_int(thing, "quest_item"));
}

static bool loot_run(struct tx *tx, const struct parsed_command *parsed)
{
    if (!room_is_lit(parsed->room))
        return refuse_unseen(tx, parsed->room, "loot");
    struct matches lying = match_all_that(tx, parsed->room, is_loot),
                   wanted = pickup_narrow(tx, parsed->actor, lying);
    if (!wanted.count)
        return refuse(
            tx, lying.count ? "Your rules leave all of it. " LINK("pickup why THING") " says which."
                            : "There is nothing here to take.");
    return take_matches(tx, parsed->actor, NULL, &wanted);
}

const struct command cmd_loot = {
    .name = "loot",
    .help = "Pick up whatever your 'pickup' rules would take.",
    .needs = &pickup_need,
    .run = loot_run,
};
