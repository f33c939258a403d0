#include "world/custody.h"

#include "core/player.h"
#include "object/save.h"
#include "object/variable.h"
#include "world/coins.h"
#include "world/room.h"
#include "world/wearing.h"

#include <string.h>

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

bool is_placed(const struct object *thing)
{
    return thing->transient || mapping_int(thing->variables, PLACED);
}

bool carry_place(struct tx *tx, struct object *thing, struct object *room, bool is_saved)
{
    if (!is_saved)
        return place_object(tx, thing, room);
    object_set_int(tx, thing, PLACED, 1);
    room_save(tx, room);
    return move_object(tx, thing, room);
}

static const char *holder_around(struct tx *tx, const struct object *thing)
{
    const struct object *holder = thing->environment;
    while (holder && holder->environment && !is_player(holder))
        holder = holder->environment;
    if (holder && is_player(holder))
        return player_name(holder);
    /* What is inside a thing that is still being made is booked when that arrives. */
    return holder && is_room(holder) ? object_name(tx, holder) : NULL;
}

const char *carry_holder(struct tx *tx, const struct object *thing)
{
    return is_placed(thing) ? NULL : holder_around(tx, thing);
}

/* A prize is one of a kind, so it can always be followed by its own id. A thing leaves the books as
 * it entered them, even if an update has made money of its blueprint since. */
static void book_side(struct tx *tx, struct object *thing, const char *holder, int sign,
                      const char *reason)
{
    if (sign > 0)
        coins_stamp(tx, thing);
    const char *currency = coins_currency(tx_world(tx), thing);
    if (currency && *mapping_text(thing->variables, "currency"))
        ledger_note(tx, holder, coins_account(tx_arena(tx), currency, thing->id),
                    sign * greatest(object_int(thing, "amount"), 0), reason);
    else if (object_int(thing, "__sealed"))
        ledger_note(tx, holder, object_name(tx, thing), sign, reason);
    else
        ledger_tally(tx, thing->blueprint->name, holder, object_name(tx, thing), sign, reason);
}

/* Either holder may be NULL. */
static void book(struct tx *tx, struct object *thing, const char *from, const char *to,
                 const char *reason)
{
    if (from == to || (from && to && strcmp(from, to) == 0))
        return;
    if (from)
        book_side(tx, thing, from, -1, reason);
    if (to)
        book_side(tx, thing, to, 1, reason);
}

static void book_contents(struct tx *tx, const struct object *thing, const char *from,
                          const char *to, const char *reason)
{
    INVENTORY_EACH (item, thing) {
        if (!is_placed(item))
            book(tx, item, from, to, reason);
        book_contents(tx, item, from, to, reason);
    }
}

void carry_destroy(struct tx *tx, struct object *thing, const char *reason)
{
    if (wearer_of(thing))
        wearing_end(tx, thing, thing->environment);
    const char *around = holder_around(tx, thing);
    book(tx, thing, is_placed(thing) ? NULL : around, NULL, reason);
    book_contents(tx, thing, around, NULL, reason);
    destruct(tx, thing);
}

/* What is put into a thing that a reset made must not be lost with it, so that is saved too. */
static void save_around(struct tx *tx, struct object *destination)
{
    for (struct object *outer = destination; outer; outer = outer->environment)
        if (outer->transient && is_room(outer->environment))
            carry_place(tx, outer, outer->environment, true);
}

bool carry_force(struct tx *tx, struct object *thing, struct object *destination,
                 const char *reason)
{
    const char *around = holder_around(tx, thing), *from = is_placed(thing) ? NULL : around;
    const struct object *wearer = wearer_of(thing);
    if (thing->file)
        unsave_object(tx, thing);
    save_around(tx, destination);
    if (!move_object(tx, thing, destination))
        return false;
    object_set_take(tx, thing, PLACED, NIL);
    if (is_room(destination))
        room_keep(tx, destination, thing);
    else
        object_set_take(tx, thing, "sweep_at", NIL);
    const char *to = holder_around(tx, thing);
    book(tx, thing, from, to, reason);
    book_contents(tx, thing, around, to, reason);
    wearing_end(tx, thing, wearer);
    return true;
}

void carry_spill(struct tx *tx, struct object *container)
{
    INVENTORY_EACH (item, container)
        if (container->environment)
            carry_force(tx, item, container->environment, "spilled");
}
