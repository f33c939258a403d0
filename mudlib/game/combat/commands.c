/* Starting fights, weighing them up, and getting out of them. */
#include "private.h"

#include "base/words.h"
#include "loot/loot.h"
#include "prize/prize.h"
#include "std/calendar.h"
#include "std/light.h"
#include "std/player.h"
#include "std/room.h"
#include "text/duration.h"
#include "text/grammar.h"

#include <inttypes.h>

/* The one that was named, or else the player's foe, or the first in sight. */
static struct object *monster_meant(struct tx *tx, const struct order *order)
{
    struct object *named = order_object(order, "loose");
    if (named && is_player(named))
        refuse(tx, "Players do not fight each other here.");
    else if (named && !is_monster(named))
        refuse(tx, "You have no quarrel with %s.", thing_the(tx, named));
    if (named)
        return tx_is_doomed(tx) ? NULL : named;
    if (living_foe(tx, order->actor))
        return living_foe(tx, order->actor);
    INVENTORY_EACH (thing, order->room)
        if (is_monster(thing) && room_is_lit(order->room))
            return thing;
    refuse(tx, "You see nothing to fight here.");
    return NULL;
}

static bool kill_run(struct tx *tx, const struct order *order)
{
    struct object *player = order->actor, *monster = monster_meant(tx, order);
    if (!monster)
        return false;
    if (!object_int(order->room, "wild"))
        return refuse(tx, "There is no fighting here.");
    if (living_foe(tx, player) == monster)
        return refuse(tx, "You are doing your best.");
    /* Only a fresh fight has a free first blow, or changing foes would be a way to strike twice. */
    bool has_surprise = !living_foe(tx, player) && !object_int(monster, "foe");
    act(tx, "$N $vattack $T!", (struct scene){player, .target = monster});
    fight_join(tx, player, monster);
    object_set_int(tx, player, "foe", (int64_t)monster->id);
    if (has_surprise)
        fight_strike(tx, player, monster, false);
    return true;
}

const struct command cmd_kill = {
    .name = "kill",
    .aliases = "k attack fight",
    .syntax = "[loose]",
    .help = "Attack a monster. The fight then runs by itself, a round every two seconds, until one "
            "of you falls or you 'flee'.",
    .run = kill_run,
};

/* The way the player came, if it is still there, and then the others. */
static const char **ways_out(struct tx *tx, const struct order *order, size_t *count)
{
    const char **exits = room_exits(tx, order->room, count);
    for (size_t i = 0; i < *count; i++) {
        const char *exit = exits[i];
        if (words_equal(room_exit(order->room, &exit), object_text(order->actor, "came_from"))) {
            exits[i] = exits[0];
            exits[0] = exit;
        }
    }
    return exits;
}

/* One barred door must not trap a player who has another. */
static bool run_away(struct tx *tx, const struct order *order)
{
    size_t count;
    const char **exits = ways_out(tx, order, &count);
    for (size_t i = 0; i < count; i++) {
        struct tx_part part = tx_begin_part(tx);
        act(tx, "$N $vflee!", (struct scene){.actor = order->actor});
        object_set_take(tx, order->actor, "foe", NIL);
        room_walk(tx, order->actor, exits[i]);
        if (tx_end_part(tx, part).committed)
            return true;
    }
    return refuse(tx, "There is nowhere to run.");
}

static bool flee_run(struct tx *tx, const struct order *order)
{
    struct object *player = order->actor;
    if (!living_foe(tx, player))
        return refuse(tx, "Nothing is fighting you.");
    if (!fight_use_round(tx, player))
        return false;
    if (!percent_roll(tx_dice(tx), FLEE_PERCENT)) {
        act(tx, "$N $vtry to flee, but $T is in the way.",
            (struct scene){player, .target = living_foe(tx, player)});
        return true;
    }
    return run_away(tx, order);
}

const struct command cmd_flee = {
    .name = "flee",
    .help = "Run from a fight, back the way you came. It works 3 times in 4, and you may try once "
            "a round.",
    .run = flee_run,
};

/* In hundredths of a hit point each round; for the verdict only. */
static int64_t rough_damage(const struct object *from, const struct object *to, int64_t percent)
{
    int64_t attack = attack_of(from), armour = gear_total(to, "armour");
    return (damage_least(attack, armour) + damage_most(attack, armour)) * percent / 2;
}

static const char *verdict(const struct object *player, const struct object *monster)
{
    int64_t rounds =
        monster_hp(monster) * 100 / rough_damage(player, monster, PLAYER_HITS_PERCENT) + 1;
    int64_t cost = rounds * rough_damage(monster, player, MONSTER_HITS_PERCENT) / 100,
            hp = object_int(player, "hp");
    return cost < hp / 4   ? "should be easy"
           : cost < hp / 2 ? "looks a fair fight"
           : cost < hp     ? "would be a close thing"
                           : "would very likely kill you";
}

static void add_blows(struct buffer *out, const char *who, const struct object *from,
                      const struct object *to, int percent)
{
    int64_t attack = attack_of(from), armour = gear_total(to, "armour");
    buffer_printf(out, "  %s %d%% of the time, for %" PRId64 " to %" PRId64 ".\n", who, percent,
                  damage_least(attack, armour), damage_most(attack, armour));
}

bool monster_odds(struct tx *tx, struct call *call)
{
    struct object *monster = call->self, *player = value_as_object(tx_world(tx), call_arg(call, 0));
    struct buffer *out = tx_buffer(tx);
    buffer_printf(out, "%s %s. It has %" PRId64 " HP, and is worth %s.\n",
                  grammar_capital(tx_arena(tx), thing_the(tx, monster)), verdict(player, monster),
                  monster_hp(monster), currency_amount(tx, EXP, gear_total(monster, "exp")));
    add_blows(out, "You hit", player, monster, PLAYER_HITS_PERCENT);
    add_blows(out, "It hits", monster, player, MONSTER_HITS_PERCENT);
    if (*object_text(monster, "loot")) {
        buffer_add_text(out, "It leaves behind:\n");
        prize_write_odds(tx, out, object_text(monster, "loot"), player);
    }
    ammunition_write_odds(tx, out, player);
    return call_answer(tx, call, out->data);
}

static bool consider_run(struct tx *tx, const struct order *order)
{
    struct object *monster = monster_meant(tx, order);
    return monster &&
           session_list(tx, order->session,
                        value_as_text(call_other(tx, monster, "odds", object_value(order->actor))));
}

const struct command cmd_consider = {
    .name = "consider",
    .aliases = "con",
    .syntax = "[loose]",
    .help = "Weigh up a monster: the exact figures of a fight with it, and what it leaves behind.",
    .run = consider_run,
};

static bool hunt_run(struct tx *tx, const struct order *order)
{
    struct object *player = order->actor;
    const char *table = object_text(order->room, "hunting");
    if (!loot_find(tx_world(tx), table) || !object_int(order->room, "wild"))
        return refuse(tx, "There is nothing to hunt here. Try the forest.");
    if (living_foe(tx, player))
        return refuse(tx, "You have your hands full already.");
    if (!purse_take(tx, player, TURNS, 1, "hunting"))
        return refuse(tx, "You have no turns left. The new day, with more, is %s away.",
                      duration_brief(tx_arena(tx), calendar_seconds_left(tx)));
    tell(tx, player, "You spend a turn following tracks, and have %s left.",
         currency_amount(tx, TURNS, purse_count(player, TURNS)));
    struct drop drop = loot_roll_for(tx, player, loot_find(tx_world(tx), table));
    if (!drop.id) {
        tell(tx, player, "The trail goes cold.");
        return true;
    }
    struct object *found = clone_object(tx, drop.id);
    if (!found || !place_object(tx, found, order->room))
        return false;
    act(tx, "$N $vcome upon $S!", (struct scene){player, .text = thing_short(tx, found)});
    if (is_monster(found)) {
        object_set_int(tx, found, "hunted", 1);
        fight_join(tx, player, found);
    }
    return true;
}

const struct command cmd_hunt = {
    .name = "hunt",
    .help = "Spend a turn to find a monster in the forest. They pay better than those that stand "
            "about. 'odds' shows what you may meet.",
    .run = hunt_run,
};
