/* The rounds of a fight. */
#include "combat/private.h"

#include "combat/gear.h"
#include "core/player.h"
#include "core/prose.h"
#include "object/variable.h"
#include "rules/combat.h"
#include "task/timers.h"
#include "text/markup.h"
#include "world/living.h"
#include "world/match.h"
#include "world/speech.h"
#include "world/thing.h"

#include <inttypes.h>

int64_t attack_of(const struct tx *tx, const struct object *living)
{
    int64_t damage = gear_total(living, "damage");
    if (!is_player(living))
        return damage;
    struct combat_figures figures = combat_figures(tx);
    return figures.start_attack + (living_level(tx, living) - 1) * figures.attack_per_level +
           damage;
}

void fight_join(struct tx *tx, struct object *player, struct object *monster)
{
    if (!living_foe(tx, player)) {
        object_set_int(tx, player, "foe", (int64_t)monster->id);
        object_set_take(tx, player, "has_acted", NIL);
    }
    if (!living_foe(tx, monster))
        object_set_int(tx, monster, "foe", (int64_t)player->id);
    hunt_resume(tx, player, monster);
    set_heart_beat(tx, monster, true);
}

bool fight_use_round(struct tx *tx, struct object *player)
{
    if (!living_foe(tx, player))
        return true;
    if (object_int(player, "has_acted"))
        return refuse(tx, "You are still off balance. Wait for the next round.");
    object_set_int(tx, player, "has_acted", 1);
    return true;
}

static void wound(struct tx *tx, struct object *monster, int64_t damage, struct object *by)
{
    object_set_int(tx, monster, "wounds", object_int(monster, "wounds") + damage);
    if (monster_hp(monster) <= 0)
        monster_die(tx, monster, by);
}

static struct scene blow(struct tx *tx, struct object *from, struct object *to, int64_t damage)
{
    return (struct scene){from, to, .text = tx_format(tx, "%" PRId64, damage)};
}

void fight_strike_surely(struct tx *tx, struct object *player, struct object *monster,
                         int64_t percent, const char *message)
{
    int64_t roll = damage_roll(tx_dice(tx), attack_of(tx, player), gear_total(monster, "armour")),
            damage = greatest(1, roll * percent / 100);
    act(tx, message, blow(tx, player, monster, damage));
    living_restore(tx, player, "hp", (damage * least(gear_total(player, "leech"), 100) + 99) / 100);
    ammunition_spend(tx, player);
    wound(tx, monster, damage, player);
}

void fight_strike(struct tx *tx, struct object *player, struct object *monster)
{
    if (!percent_roll(tx_dice(tx), combat_figures(tx).hit_percent)) {
        act(tx, "$N $vmiss $T.", (struct scene){player, .target = monster});
        ammunition_spend(tx, player);
    } else if (percent_roll(tx_dice(tx), gear_total(player, "keen"))) {
        fight_strike_surely(tx, player, monster, 200, "$N $vfind an opening, and $vhit $T for $S!");
    } else {
        fight_strike_surely(tx, player, monster, 100, "$N $vhit $T for $S.");
    }
}

static void strike_back(struct tx *tx, struct object *monster, struct object *player)
{
    int64_t guard = object_int(player, "guard"), thorns = gear_total(player, "thorns");
    if (guard > 0)
        object_set_int(tx, player, "guard", guard - 1);
    if (!percent_roll(tx_dice(tx), combat_figures(tx).monster_hit_percent)) {
        act(tx, "$N $vmiss $T.", (struct scene){monster, .target = player});
        return;
    }
    int64_t damage = damage_roll(tx_dice(tx), attack_of(tx, monster), gear_total(player, "armour"));
    damage = guard > 0 ? greatest(1, damage / 2) : damage;
    const char *verb = object_text(monster, "attack");
    act(tx, tx_format(tx, "$N $v%s $T for $S.", *verb ? verb : "hit"),
        blow(tx, monster, player, damage));
    living_drain(tx, player, "hp", damage);
    if (!object_int(player, "hp")) {
        player_die(tx, player, monster);
    } else if (thorns) {
        act(tx, "$P armour bites back at $T for $S.", blow(tx, player, monster, thorns));
        wound(tx, monster, thorns, player);
    }
}

static bool is_fighting(const struct tx *tx, const struct object *player,
                        const struct object *monster)
{
    return is_player(player) && living_foe(tx, player) == monster;
}

static struct object *choose_target(struct tx *tx, struct object *monster)
{
    struct object *target = living_foe(tx, monster);
    if (target)
        return target;
    INVENTORY_EACH (other, monster->environment)
        if (is_fighting(tx, other, monster))
            return other;
    return NULL;
}

static void lose_interest(struct tx *tx, struct object *monster)
{
    INVENTORY_EACH (other, monster->environment)
        if (living_foe(tx, other) == monster)
            object_set_take(tx, other, "foe", NIL);
    set_heart_beat(tx, monster, false);
    object_set_take(tx, monster, "foe", NIL);
    object_set_take(tx, monster, "wounds", NIL);
    hunt_left_alone(tx, monster);
}

static void show_state(struct tx *tx, struct object *player, struct object *monster)
{
    tell(tx, player, "%s",
         paint(tx, CYAN, "[HP %" PRId64 "/%" PRId64 ", GP %" PRId64 "; %s is %s]",
               object_int(player, "hp"), living_most(player, "hp"), object_int(player, "gp"),
               thing_the(tx, monster), monster_condition(monster)));
}

bool fight_round(struct tx *tx, struct call *call)
{
    struct object *monster = call->self, *room = monster->environment;
    struct object *target = room ? choose_target(tx, monster) : NULL;
    if (!target) {
        if (room)
            lose_interest(tx, monster);
        return true;
    }
    object_set_int(tx, monster, "foe", (int64_t)target->id);
    fight_join(tx, target, monster);
    struct matches present = match_everything(tx, room);
    for (size_t i = 0; i < present.count && !monster->destructed; i++) {
        if (is_fighting(tx, present.things[i], monster)) {
            object_set_take(tx, present.things[i], "has_acted", NIL);
            fight_strike(tx, present.things[i], monster);
        }
    }
    if (!monster->destructed)
        strike_back(tx, monster, target);
    for (size_t i = 0; i < present.count; i++) {
        if (!is_fighting(tx, present.things[i], monster))
            continue;
        if (present.things[i]->session)
            show_state(tx, present.things[i], monster);
        else
            flee_unbidden(tx, present.things[i]);
    }
    return true;
}
