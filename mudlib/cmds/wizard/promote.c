/* promote and demote. */
#include "std/command.h"
#include "std/speech.h"
#include "std/thing.h"

static bool change_rank(struct tx *tx, const struct order *order, int step)
{
    struct object *player = order_object(order, "character");
    const char *name = thing_short(tx, player), *typed = order_text(order, "rank");
    enum rank before = rank_of(tx, player),
              after = (enum rank)least(greatest((int)before + step, RANK_PLAYER), RANK_ADMIN);
    if (typed && !rank_parse(typed, &after))
        return refuse(tx, "There is no rank '%s'. The ranks are player, wizard and admin.", typed);
    if (((int)after - (int)before) * step <= 0)
        return refuse(tx, "%s already has the rank of %s.", name, rank_name(before));
    if (before == RANK_ADMIN && rank_count_admins(tx) == 1)
        return refuse(tx, "%s is the last admin. Promote another first.", name);
    rank_set(tx, player, after);
    tell(tx, order->actor, "%s now has the rank of %s.", name, rank_name(after));
    if (player != order->actor)
        tell(tx, player, "%s has given you the rank of %s.", thing_short(tx, order->actor),
             rank_name(after));
    return true;
}

static bool promote_run(struct tx *tx, const struct order *order)
{
    return change_rank(tx, order, 1);
}

static bool demote_run(struct tx *tx, const struct order *order)
{
    return change_rank(tx, order, -1);
}

const struct command cmd_promote = {
    .name = "promote",
    .syntax = "<character> [rank]",
    .help = "Raise somebody by one rank, or to the one named: wizard or admin.",
    .rank = RANK_ADMIN,
    .run = promote_run,
};

const struct command cmd_demote = {
    .name = "demote",
    .syntax = "<character> [rank]",
    .help = "Lower somebody by one rank, or to the one named: wizard or player.",
    .rank = RANK_ADMIN,
    .run = demote_run,
};
