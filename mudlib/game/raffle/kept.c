/* The books of a prize that holds what somebody has had: a donated thing, or a pot that is won. Its
 * file is a holder in the ledger, as a room is. */
#include "raffle/prizes.h"

#include "raffle/raffle.h"
#include "store/entry.h"
#include "world/coins.h"

#include <string.h>

static const char *holder_of(struct arena *arena, const char *file)
{
    return arena_copy(arena, file, strlen(file) - strlen(".o"));
}

struct holding {
    const char *what;
    int64_t amount;
};

static struct holding holding_of(struct arena *arena, const char *blueprint, uint64_t id,
                                 struct value variables)
{
    const char *currency = mapping_text(variables, "currency");
    return *currency ? (struct holding){coins_account(arena, currency, id),
                                        greatest(0, mapping_int(variables, "amount"))}
                     : (struct holding){arena_format(arena, "kept:%s", blueprint), 1};
}

static void book(struct tx *tx, const char *holder, const struct object *thing, int sign,
                 const char *reason)
{
    struct holding held =
        holding_of(tx_arena(tx), thing->blueprint->name, thing->id, thing->variables);
    if (held.amount)
        ledger_note(tx, holder, held.what, sign * held.amount, reason);
    INVENTORY_EACH (item, thing)
        book(tx, holder, item, sign, reason);
}

void kept_enter(struct tx *tx, struct object *prize, const char *reason)
{
    object_set_int(tx, prize, PRIZE_IS_BOOKED, 1);
    book(tx, holder_of(tx_arena(tx), prize->file), prize, 1, reason);
}

void kept_leave(struct tx *tx, struct object *prize, const char *reason)
{
    if (!mapping_int(prize->variables, PRIZE_IS_BOOKED))
        return;
    object_set_take(tx, prize, PRIZE_IS_BOOKED, NIL);
    book(tx, holder_of(tx_arena(tx), prize->file), prize, -1, reason);
}

static void add_up(struct arena *arena, const char *holder, const struct image *thing,
                   struct value balances)
{
    struct holding held = holding_of(arena, thing->blueprint, thing->id, thing->variables);
    balances_add(balances, holder, held.what, held.amount);
    const struct image *item;
    TAILQ_FOREACH (item, &thing->contents, sibling)
        add_up(arena, holder, item, balances);
}

void raffle_prize_holdings(const char *file, const struct image *image, struct value balances)
{
    struct arena arena = {0};
    if (mapping_int(image->variables, PRIZE_IS_BOOKED))
        add_up(&arena, holder_of(&arena, file), image, balances);
    arena_free(&arena);
}
