#include "std/carry.h"
#include "std/command.h"
#include "std/player.h"
#include "std/speech.h"
#include "std/thing.h"

static bool is_fixed(const struct object *thing)
{
    return is_player(thing) || object_int(thing, "fixed");
}

static bool take(struct tx *tx, struct object *actor, struct object *unused, struct object *thing)
{
    (void)unused;
    if (is_fixed(thing))
        return refuse(tx, "You cannot take %s.", thing_the(tx, thing));
    if (!hook_allows(tx, thing, "can_take", actor))
        return false;
    act(tx, "$N $vtake $S.", (struct scene){actor, .text = thing_the(tx, thing)});
    if (!carry_receive(tx, actor, actor, thing, "taken"))
        return false;
    call_other(tx, thing, "on_take", object_value(actor));
    return true;
}

static bool get_run(struct tx *tx, const struct order *order)
{
    struct matches matches = *order_matches(order, "loose");
    if (matches.is_all) {
        size_t count = matches.count;
        matches.count = 0;
        for (size_t i = 0; i < count; i++)
            if (!is_fixed(matches.things[i]))
                matches.things[matches.count++] = matches.things[i];
    }
    if (!matches.count)
        return refuse(tx, "There is nothing here to take.");
    return carry_each(tx, order->actor, NULL, &matches, take);
}

const struct command cmd_get = {
    .name = "get",
    .aliases = "take",
    .syntax = "<loose>",
    .help = "Pick something up: 'get sword', 'get 2.sword' for the second, or 'get all'.",
    .run = get_run,
};
