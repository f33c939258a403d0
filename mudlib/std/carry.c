#include "std/carry.h"

#include "std/heap.h"
#include "std/player.h"
#include "std/purse.h"
#include "std/room.h"
#include "std/thing.h"
#include "text/grammar.h"

#include <string.h>

int64_t carry_weight(const struct object *thing)
{
    int64_t weight = least(greatest(object_int(thing, "weight"), 0), INT32_MAX);
    INVENTORY_EACH (item, thing)
        weight += carry_weight(item);
    return weight;
}

bool carry_check(struct tx *tx, const struct object *asker, struct object *player, struct load load,
                 const char *what)
{
    const char *limit;
    if (load.things > 0 && (int64_t)player->holds > THINGS_CARRIED_LIMIT - load.things)
        limit = grammar_count(tx_arena(tx), THINGS_CARRIED_LIMIT, "thing");
    else if (load.weight > 0 && carry_weight(player) > CARRY_LIMIT - load.weight)
        limit = tx_format(tx, "a weight of %d", CARRY_LIMIT);
    else
        return true;
    if (asker == player)
        return refuse(tx, "You cannot carry %s as well: the limit is %s. Drop something first.",
                      what, limit);
    return refuse(tx, "%s cannot carry %s as well: the limit is %s.", thing_short(tx, player), what,
                  limit);
}

static bool check_carrier(struct tx *tx, const struct object *asker, struct object *player,
                          struct object *thing)
{
    return object_holds(player, thing) ||
           carry_check(tx, asker, player,
                       (struct load){carry_weight(thing), 1 + (int64_t)thing->holds},
                       thing_the(tx, thing));
}

bool carry_check_floor(struct tx *tx, const struct object *room)
{
    size_t lying = 0;
    INVENTORY_EACH (thing, room)
        lying += is_player(thing) ? 0 : 1 + thing->holds;
    return lying < THINGS_LYING_LIMIT ||
           refuse(tx, "There is no room to put anything down here: the limit is %s.",
                  grammar_count(tx_arena(tx), THINGS_LYING_LIMIT, "thing"));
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

const char *carry_holder(struct tx *tx, const struct object *thing)
{
    const struct object *holder = thing->transient ? NULL : thing->environment;
    while (holder && holder->environment && !is_player(holder))
        holder = holder->environment;
    return !holder ? NULL : is_player(holder) ? player_name(holder) : object_name(tx, holder);
}

/* A prize is one of a kind, so it can always be followed by its own id. */
static void book_side(struct tx *tx, const struct object *thing, const char *holder, int sign,
                      const char *reason)
{
    enum currency currency;
    if (currency_parse(object_text(thing, "currency"), &currency))
        ledger_note(tx, holder, heap_account(tx, thing, currency),
                    sign * greatest(object_int(thing, "amount"), 0), reason);
    else if (object_int(thing, "__sealed"))
        ledger_note(tx, holder, object_name(tx, thing), sign, reason);
    else
        ledger_tally(tx, thing->blueprint->name, holder, object_name(tx, thing), sign, reason);
}

/* Either holder may be NULL. */
static void book(struct tx *tx, const struct object *thing, const char *from, const char *to,
                 const char *reason)
{
    if (from == to || (from && to && strcmp(from, to) == 0))
        return;
    if (from)
        book_side(tx, thing, from, -1, reason);
    if (to)
        book_side(tx, thing, to, 1, reason);
    INVENTORY_EACH (item, thing)
        if (!item->transient)
            book(tx, item, from, to, reason);
}

void carry_destroy(struct tx *tx, struct object *thing, const char *reason)
{
    book(tx, thing, carry_holder(tx, thing), NULL, reason);
    destruct(tx, thing);
}

bool carry_force(struct tx *tx, struct object *thing, struct object *destination,
                 const char *reason)
{
    const char *from = carry_holder(tx, thing);
    if (thing->file)
        unsave_object(tx, thing);
    if (!move_object(tx, thing, destination))
        return false;
    object_set_take(tx, thing, "worn", NIL);
    if (is_room(destination))
        room_keep(tx, destination, thing);
    else
        object_set_take(tx, thing, "sweep_at", NIL);
    book(tx, thing, from, carry_holder(tx, thing), reason);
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
    return check_carrier(tx, asker, player, thing) && carry_force(tx, thing, player, reason);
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
    if (carrier && !check_carrier(tx, carrier, carrier, thing))
        return false;
    return carry_force(tx, thing, destination, reason);
}
