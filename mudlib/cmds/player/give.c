#include "core/player.h"
#include "economy/carry.h"
#include "economy/heap.h"
#include "parser/dispatch.h"
#include "parser/handling.h"
#include "world/body.h"
#include "world/events.h"
#include "world/thing.h"

static const char *reason(struct tx *tx, const struct object *actor, const struct object *receiver)
{
    return tx_format(tx, "given by %s to %s", player_name(actor), player_name(receiver));
}

static bool hand_to(struct tx *tx, struct handling *giving, struct object *thing)
{
    struct object *actor = giving->actor, *receiver = giving->other;
    return carry_may_part(tx, actor, thing) &&
           carry_receive(tx, actor, receiver, thing, reason(tx, actor, receiver));
}

/* Whether it is kept is up to the hook. */
static bool offer_to(struct tx *tx, struct handling *offer, struct object *thing)
{
    struct object *actor = offer->actor, *receiver = offer->other;
    return carry_may_part(tx, actor, thing) &&
           event_raise(tx, &on_give, receiver, ARGUMENTS(object_value(actor), object_value(thing)));
}

static bool give_run(struct tx *tx, const struct parsed_command *parsed)
{
    struct object *receiver = parsed_object(parsed, "someone");
    if (receiver == parsed->actor)
        return refuse(tx, "You have it already.");
    if (receiver->environment != parsed->room)
        return refuse(tx, "%s is not here.", thing_short(tx, receiver));
    if (!is_player(receiver) &&
        (parsed_text(parsed, "currency") || !object_has_function(receiver, "on_give")))
        return refuse(tx, "That is of no use to %s.", thing_the(tx, receiver));
    if (is_ignoring(tx, receiver, parsed->actor))
        return refuse(tx, "%s is ignoring you.", thing_short(tx, receiver));
    struct handling giving = {parsed->actor, receiver, hand_to, "$N $vgive $S to $T.",
                              .is_indefinite = true};
    if (!is_player(receiver))
        giving = (struct handling){parsed->actor, receiver, .each = offer_to};
    if (!parsed_text(parsed, "currency"))
        return handle_matches(tx, &giving, parsed_matches(parsed, "item"));
    struct object *heap =
        heap_count_out(tx, parsed->actor, parsed_currency(tx, parsed), parsed_number(parsed, "n"),
                       reason(tx, parsed->actor, receiver));
    return heap && handle_matches(tx, &giving, &(struct matches){.things = &heap, .count = 1});
}

const struct command cmd_give = {
    .name = "give",
    .syntax = "<n> <currency> to <someone> | <item> to <someone> | <someone> <n> <currency> | "
              "<someone> <item> | <n> <currency> <someone> | <item> <someone>",
    .help = "Hand something to somebody in the room: 'give hat to ann'. For money, say how much "
            "and of what.",
    .run = give_run,
};
