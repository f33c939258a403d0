#include "economy/carry.h"
#include "object/variable.h"
#include "parser/dispatch.h"
#include "parser/handling.h"
#include "world/container.h"
#include "world/custody.h"
#include "world/light.h"
#include "world/slots.h"
#include "world/thing.h"

static bool put_in(struct tx *tx, struct handling *handling, struct object *thing)
{
    struct object *actor = handling->actor, *container = handling->other;
    if (thing == container)
        return refuse(tx, "You cannot put %s inside itself.", thing_the(tx, thing));
    struct value args[] = {object_value(actor), object_value(thing)};
    if (!container_check_open(tx, container) || !carry_may_part(tx, actor, thing) ||
        !event_raise(tx, &can_put, container, args, COUNT_OF(args)))
        return false;
    if (thing->environment != actor || container->destructed)
        return true;
    /* However much room there is, carry_move() has the better reason against a ring. */
    return (object_holds(thing, container) || carry_check_fit(tx, container, thing)) &&
           carry_move(tx, thing, container, "packed") &&
           event_raise(tx, &on_put, container, args, COUNT_OF(args));
}

static bool is_not_in_use(const struct object *thing)
{
    return !is_worn(thing);
}

static struct matches without(struct matches matches, const struct object *container)
{
    size_t count = matches.count;
    matches.count = 0;
    for (size_t i = 0; i < count; i++)
        if (matches.things[i] != container)
            matches.things[matches.count++] = matches.things[i];
    return matches;
}

static bool takes_things(const struct object *thing)
{
    return object_int(thing, "capacity") && !is_closed(thing);
}

/* Of two boxes, the open one. */
static struct object *container_meant(struct tx *tx, const struct parsed_command *parsed)
{
    struct object *named = parsed_object(parsed, "thing"),
                  *places[] = {parsed->actor, room_if_lit(parsed->room), NULL};
    if (takes_things(named))
        return named;
    struct matches choices = match_choices(tx, parsed_text(parsed, "thing"), places);
    for (size_t i = 0; i < choices.count; i++)
        if (takes_things(choices.things[i]) && choices.things[i] != parsed_object(parsed, "item"))
            return choices.things[i];
    return named;
}

static bool put_run(struct tx *tx, const struct parsed_command *parsed)
{
    struct object *container = container_meant(tx, parsed);
    if (!object_int(container, "capacity"))
        return refuse(tx, "You cannot put things in %s.", thing_the(tx, container));
    if (!container_check_open(tx, container))
        return false;
    struct matches matches = match_narrow(*parsed_matches(parsed, "item"), is_not_in_use);
    if (!matches.count)
        return refuse(tx, "You are using all of that.");
    if (matches.count > 1)
        matches = without(matches, container);
    struct handling packing = {parsed->actor, container, put_in, .message = "$N $vput $S in $T."};
    return (carrier_of(container) || carry_check_floor(tx, parsed->room)) &&
           handle_matches(tx, &packing, &matches);
}

const struct command cmd_put = {
    .name = "put",
    .syntax = "<item> in <thing> | <item> into <thing> | <item> inside <thing>",
    .help = "Put something in a container. 'get THING from BAG' takes it out again.",
    .run = put_run,
};
