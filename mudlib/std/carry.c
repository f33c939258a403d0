#include "std/carry.h"

#include "std/gear.h"
#include "std/match.h"
#include "std/player.h"
#include "std/purse.h"
#include "std/room.h"
#include "std/speech.h"
#include "std/thing.h"

#include <inttypes.h>
#include <string.h>

int64_t carry_weight(const struct object *thing)
{
    int64_t weight = least(greatest(object_int(thing, "weight"), 0), INT32_MAX);
    INVENTORY_EACH (item, thing)
        weight += carry_weight(item);
    return weight;
}

bool carry_check(struct tx *tx, const struct object *asker, struct object *player, int64_t weight,
                 const char *what)
{
    if (weight <= 0 || carry_weight(player) <= CARRY_LIMIT - weight)
        return true;
    if (asker == player)
        return refuse(
            tx, "You cannot carry %s as well: the limit is a weight of %d. Drop something first.",
            what, CARRY_LIMIT);
    return refuse(tx, "%s cannot carry %s as well: the limit is a weight of %d.",
                  thing_short(tx, player), what, CARRY_LIMIT);
}

bool carry_check_fit(struct tx *tx, struct object *container, struct object *thing)
{
    for (; container && object_int(container, "capacity") && !object_holds(container, thing);
         container = container->environment) {
        int64_t inside = carry_weight(container) - object_int(container, "weight");
        if (inside + carry_weight(thing) > object_int(container, "capacity"))
            return refuse(tx, "There is no room in %s for %s.", thing_the(tx, container),
                          thing_the(tx, thing));
    }
    return true;
}

bool is_loose(const struct object *thing)
{
    return !is_player(thing) && !object_int(thing, "fixed");
}

struct object *carrier_of(const struct object *thing)
{
    struct object *carrier = thing->environment;
    while (carrier && !is_player(carrier))
        carrier = carrier->environment;
    return carrier;
}

struct object *carried_that(const struct object *holder,
                            bool (*test)(const struct object *thing, const void *context),
                            const void *context)
{
    struct object *found = NULL;
    for (struct object *thing = holder->first; thing && !found; thing = thing->next)
        found = test(thing, context) ? thing : carried_that(thing, test, context);
    return found;
}

static bool is_of(const struct object *thing, const void *blueprint)
{
    return object_inherits(thing, blueprint);
}

struct object *carried_of(const struct object *holder, const char *blueprint)
{
    return carried_that(holder, is_of, blueprint);
}

bool hook_allows(struct tx *tx, struct object *object, const char *hook, struct object *player)
{
    struct value reason = call_other(tx, object, hook, object_value(player));
    return reason.type == VALUE_STRING ? refuse(tx, "%s", value_as_text(reason))
                                       : !tx_is_doomed(tx);
}

bool carry_may_part(struct tx *tx, struct object *player, struct object *thing)
{
    const char *bound = thing_text(tx, thing, "bound");
    return *bound ? refuse(tx, "%s", bound) : hook_allows(tx, thing, "can_drop", player);
}

/* The player or the room that has it, by the name that the ledger uses. What a reset made is
 * nobody's until it is moved. */
static const char *holder_of(struct tx *tx, const struct object *thing)
{
    const struct object *holder = thing->transient ? NULL : thing->environment;
    while (holder && holder->environment && !is_player(holder))
        holder = holder->environment;
    return !holder ? NULL : is_player(holder) ? player_name(holder) : object_name(tx, holder);
}

/* Either holder may be NULL. */
static void book(struct tx *tx, const struct object *thing, const char *from, const char *to,
                 const char *reason)
{
    if (from == to || (from && to && strcmp(from, to) == 0))
        return;
    enum currency currency;
    bool is_heap = currency_parse(object_text(thing, "currency"), &currency);
    const char *what =
        is_heap ? tx_format(tx, HEAP_PREFIX "%s#%" PRIu64, currency_name(currency), thing->id)
                : object_name(tx, thing);
    int64_t amount = is_heap ? greatest(object_int(thing, "amount"), 0) : 1;
    if (from)
        ledger_note(tx, from, what, -amount, reason);
    if (to)
        ledger_note(tx, to, what, amount, reason);
    INVENTORY_EACH (item, thing)
        if (!item->transient)
            book(tx, item, from, to, reason);
}

void carry_destroy(struct tx *tx, struct object *thing, const char *reason)
{
    book(tx, thing, holder_of(tx, thing), NULL, reason);
    destruct(tx, thing);
}

bool carry_force(struct tx *tx, struct object *thing, struct object *destination,
                 const char *reason)
{
    const char *from = holder_of(tx, thing);
    if (thing->file)
        unsave_object(tx, thing);
    if (!move_object(tx, thing, destination))
        return false;
    object_set_take(tx, thing, "worn", NIL);
    if (is_room(destination))
        room_keep(tx, destination, thing);
    else
        object_set_take(tx, thing, "sweep_at", NIL);
    book(tx, thing, from, holder_of(tx, thing), reason);
    return true;
}

bool carry_receive(struct tx *tx, const struct object *asker, struct object *player,
                   struct object *thing, const char *reason)
{
    enum currency currency;
    if (currency_parse(object_text(thing, "currency"), &currency)) {
        carry_destroy(tx, thing, reason);
        return purse_add(tx, player, currency, greatest(object_int(thing, "amount"), 0), reason);
    }
    int64_t weight = object_holds(player, thing) ? 0 : carry_weight(thing);
    return carry_check(tx, asker, player, weight, thing_the(tx, thing)) &&
           carry_force(tx, thing, player, reason);
}

static int64_t bags_within(const struct object *thing)
{
    int64_t deepest = 0;
    INVENTORY_EACH (item, thing)
        deepest = greatest(deepest, bags_within(item));
    return deepest + (object_int(thing, "capacity") > 0);
}

static bool check_packing(struct tx *tx, struct object *thing, struct object *destination)
{
    if (thing != destination && object_holds(thing, destination))
        return refuse(
            tx, "You cannot put %s into %s, which is inside it: nothing can go inside itself.",
            thing_the(tx, thing), thing_the(tx, destination));
    int64_t depth = bags_within(thing);
    for (const struct object *outer = destination; outer; outer = outer->environment)
        depth += object_int(outer, "capacity") > 0;
    return depth <= BAG_DEPTH_LIMIT || thing == destination || is_room(destination) ||
           refuse(tx, "That would be too many bags in bags: the limit is %d deep.",
                  BAG_DEPTH_LIMIT);
}

bool carry_move(struct tx *tx, struct object *thing, struct object *destination, const char *reason)
{
    if (is_player(destination))
        return carry_receive(tx, destination, destination, thing, reason);
    if (!check_packing(tx, thing, destination))
        return false;
    struct object *carrier = carrier_of(destination);
    if (carrier && !object_holds(carrier, thing) &&
        !carry_check(tx, carrier, carrier, carry_weight(thing), thing_the(tx, thing)))
        return false;
    return carry_force(tx, thing, destination, reason);
}

bool carry_each(struct tx *tx, struct object *actor, struct object *other,
                const struct matches *matches,
                bool (*each)(struct tx *tx, struct object *actor, struct object *other,
                             struct object *thing))
{
    for (size_t i = 0; i < matches->count; i++) {
        struct object *thing =
            matches->is_all ? matches->things[i] : gear_spare_for(tx, matches->things[i]);
        struct tx_part part = tx_begin_part(tx);
        if (!thing->destructed)
            each(tx, actor, other, thing);
        if (!matches->is_all)
            break;
        struct outcome outcome = tx_end_part(tx, part);
        if (!outcome.committed)
            tell(tx, actor, "%s", outcome.is_fault ? "Something is broken there." : outcome.reason);
    }
    return !tx_is_doomed(tx);
}
