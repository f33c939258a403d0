#include "prize/prize.h"
#include "std/carry.h"
#include "std/command.h"
#include "std/handling.h"
#include "std/light.h"
#include "std/pickup.h"
#include "std/room.h"
#include "std/speech.h"
#include "std/thing.h"

static bool take(struct tx *tx, struct handling *handling, struct object *thing)
{
    return is_loose(thing) ? prize_pick_up(tx, handling->actor, thing, "taken")
                           : refuse(tx, "You cannot take %s.", thing_the(tx, thing));
}

static bool take_matches(struct tx *tx, struct object *actor, struct object *container,
                         const struct matches *matches)
{
    const char *message = container ? "$N $vtake $S from $T." : "$N $vtake $S.";
    return handle_matches(tx, &(struct handling){actor, container, take, .message = message},
                          matches);
}

static bool get_run(struct tx *tx, const struct order *order)
{
    struct object *container = order_object(order, "thing"), *places[] = {container, NULL};
    if (container && !object_int(container, "capacity"))
        return refuse(tx, "You cannot take things from %s.", thing_the(tx, container));
    struct matches matches =
        match_narrow(container ? match_things(tx, order_text(order, "something"), places)
                               : *order_matches(order, "loose"),
                     is_loose);
    if (!matches.count)
        return container ? refuse(tx, "There is nothing like that in %s.", thing_the(tx, container))
                         : refuse(tx, "There is nothing here to take.");
    return take_matches(tx, order->actor, container, &matches);
}

const struct command cmd_get = {
    .name = "get",
    .aliases = "take",
    .syntax = "<something...> from <thing> | <loose>",
    .help = "Pick something up: 'get sword', 'get 2.sword' for the second, 'get all', or 'get "
            "torch from sack'.",
    .run = get_run,
};

/* A quest item that cannot be moved is tried too, so that the player hears why it stays. */
static bool is_loot(const struct object *thing)
{
    return is_loose(thing) || object_int(thing, "quest_item");
}

static bool loot_run(struct tx *tx, const struct order *order)
{
    if (!room_is_lit(order->room))
        return refuse_unseen(tx, order->room, "loot");
    struct matches lying = match_all_that(tx, order->room, is_loot),
                   wanted = pickup_narrow(tx, order->actor, lying);
    if (!wanted.count)
        return refuse(
            tx, lying.count ? "Your rules leave all of it. " LINK("pickup why THING") " says which."
                            : "There is nothing here to take.");
    return take_matches(tx, order->actor, NULL, &wanted);
}

const struct command cmd_loot = {
    .name = "loot",
    .help = "Pick up whatever your 'pickup' rules would take.",
    .run = loot_run,
};
