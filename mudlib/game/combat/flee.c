/* Getting out of a fight. */
#include "private.h"

#include "base/words.h"
#include "std/room.h"

/* The way the player came, if it is still there, and then the others. */
static const char **ways_out(struct tx *tx, const struct object *player, size_t *count)
{
    const char **exits = room_exits(tx, player->environment, count);
    for (size_t i = 0; i < *count; i++) {
        const char *exit = exits[i];
        if (words_equal(room_exit(player->environment, &exit), object_text(player, "came_from"))) {
            exits[i] = exits[0];
            exits[0] = exit;
        }
    }
    return exits;
}

/* One barred door must not trap a player who has another. */
static bool run_away(struct tx *tx, struct object *player)
{
    size_t count;
    const char **exits = ways_out(tx, player, &count);
    for (size_t i = 0; i < count; i++) {
        struct tx_part part = tx_begin_part(tx);
        act(tx, "$N $vflee!", (struct scene){.actor = player});
        object_set_take(tx, player, "foe", NIL);
        room_walk(tx, player, exits[i]);
        if (tx_end_part(tx, part).committed)
            return true;
    }
    return refuse(tx, "There is nowhere to run.");
}

static bool try_to_flee(struct tx *tx, struct object *player)
{
    if (!fight_use_round(tx, player))
        return false;
    if (percent_roll(tx_dice(tx), FLEE_PERCENT))
        return run_away(tx, player);
    act(tx, "$N $vtry to flee, but $T is in the way.",
        (struct scene){player, .target = living_foe(tx, player)});
    return true;
}

void flee_unbidden(struct tx *tx, struct object *player)
{
    const struct object *room = player->environment;
    const char *foe = thing_the(tx, living_foe(tx, player));
    struct tx_part part = tx_begin_part(tx);
    if (try_to_flee(tx, player) && player->environment != room) {
        hunt_pause(tx, player);
        tell_or_keep(tx, player, tx_format(tx, "You fled from %s.", foe));
    }
    tx_end_part(tx, part);
}

static bool flee_run(struct tx *tx, const struct order *order)
{
    return living_foe(tx, order->actor) ? try_to_flee(tx, order->actor)
                                        : refuse(tx, "Nothing is fighting you.");
}

const struct command cmd_flee = {
    .name = "flee",
    .help =
        "Run from a fight, back the way you came. It works 3 times in 4, and you may try once "
        "a round. If your link drops in a fight, your body fights on, and tries this by itself.",
    .run = flee_run,
};
