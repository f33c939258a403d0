/* Free tickets from scripts. */
#include "raffle/private.h"

#include "base/words.h"
#include "builder/arguments.h"
#include "raffle/holders.h"
#include "raffle/raffle.h"

#include <inttypes.h>

/* A wizard may delete any raffle, so one that is not there is no mistake of the script's. */
static bool do_give_tickets(struct script_call *call)
{
    struct tx *tx = call->tx;
    struct object *player = player_arg(call, 0);
    if (!player)
        return false;
    int64_t count = value_as_int(call->args[2]);
    if (count < 1)
        return tx_fault(tx, "the count of tickets must be at least 1, not %" PRId64, count);
    const char *name = words_lower(arena_text(tx_arena(tx), text_arg(call, 1)));
    struct tx_part part = tx_begin_part(tx);
    tickets_give(tx, var_at(all_raffles(tx), name), player, count,
                 tx_format(tx, "free: %s", text_arg(call, 3)));
    return give_take(call, value_int(tx_end_part(tx, part).committed));
}

const struct script_function raffle_functions[] = {
    {"give_tickets", "object player, string raffle, integer count, string reason",
     .run = do_give_tickets, .returns_boolean = true, .returns = "boolean",
     .help = "Gives free tickets; false if the raffle is not open or a cap forbids."},
    {0},
};
