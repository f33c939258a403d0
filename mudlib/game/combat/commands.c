/* Starting fights, and weighing them up. */
#include "combat/private.h"

#include "combat/gear.h"
#include "core/player.h"
#include "economy/feature.h"
#include "economy/odds_shown.h"
#include "object/variable.h"
#include "parser/dispatch.h"
#include "rules/combat.h"
#include "text/grammar.h"
#include "world/light.h"
#include "world/living.h"
#include "world/speech.h"
#include "world/thing.h"

#include <inttypes.h>

/* The one that was named, or else the player's foe, or the first in sight. */
static struct object *monster_meant(struct tx *tx, const struct parsed_command *parsed)
{
    struct object *named = parsed_object(parsed, "loose");
    if (named && is_player(named))
        refuse(tx, "Players do not fight each other here.");
    else if (named && !is_monster(named))
        refuse(tx, "You have no quarrel with %s.", thing_the(tx, named));
    if (named)
        return tx_is_doomed(tx) ? NULL : named;
    if (living_foe(tx, parsed->actor))
        return living_foe(tx, parsed->actor);
    INVENTORY_EACH (thing, parsed->room)
        if (is_monster(thing) && room_is_lit(parsed->room))
            return thing;
    refuse(tx, "You see nothing to fight here.");
    return NULL;
}

static bool kill_run(struct tx *tx, const struct parsed_command *parsed)
{
    struct object *player = parsed->actor, *monster = monster_meant(tx, parsed);
    if (!monster)
        return false;
    if (!object_int(parsed->room, "wild"))
        return refuse(tx, "There is no fighting here.");
    if (living_foe(tx, player) == monster)
        return refuse(tx, "You are doing your best.");
    /* Only a fresh fight has a free first blow, or changing foes would be a way to strike twice. */
    bool has_surprise = !living_foe(tx, player) && !object_int(monster, "foe");
    act(tx, "$N $vattack $T!", (struct scene){player, .target = monster});
    fight_join(tx, player, monster);
    object_set_int(tx, player, "foe", (int64_t)monster->id);
    if (has_surprise)
        fight_strike(tx, player, monster);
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

/* In hundredths of a hit point each round; for the verdict only. */
static int64_t rough_damage(const struct tx *tx, const struct object *from, const struct object *to,
                            int64_t percent)
{
    int64_t attack = attack_of(tx, from), armour = gear_total(to, "armour");
    return (damage_least(attack, armour) + damage_most(attack, armour)) * percent / 2;
}

static const char *verdict(const struct tx *tx, const struct object *player,
                           const struct object *monster)
{
    int64_t rounds = monster_hp(monster) * 100 /
                         rough_damage(tx, player, monster, combat_figures(tx).hit_percent) +
                     1;
    int64_t cost = rounds *
                   rough_damage(tx, monster, player, combat_figures(tx).monster_hit_percent) / 100,
            hp = object_int(player, "hp");
    return cost < hp / 4   ? "should be easy"
           : cost < hp / 2 ? "looks a fair fight"
           : cost < hp     ? "would be a close thing"
                           : "would very likely kill you";
}

static void add_blows(const struct tx *tx, struct buffer *out, const char *who,
                      const struct object *from, const struct object *to, int64_t percent)
{
    int64_t attack = attack_of(tx, from), armour = gear_total(to, "armour");
    buffer_printf(out, "  %s %" PRId64 "%% of the time, for %" PRId64 " to %" PRId64 ".\n", who,
                  percent, damage_least(attack, armour), damage_most(attack, armour));
}

bool monster_odds(struct tx *tx, struct call *call)
{
    struct object *monster = call->self, *player = call_player(tx, call);
    struct buffer *out = tx_buffer(tx);
    buffer_printf(out, "%s %s. It has %" PRId64 " HP, and is worth %s.\n",
                  grammar_capital(tx_arena(tx), thing_the(tx, monster)),
                  verdict(tx, player, monster), monster_hp(monster),
                  currency_amount(tx, EXP, gear_total(monster, "exp")));
    add_blows(tx, out, "You hit", player, monster, combat_figures(tx).hit_percent);
    add_blows(tx, out, "It hits", monster, player, combat_figures(tx).monster_hit_percent);
    if (*object_text(monster, "loot")) {
        buffer_add_text(out, "It leaves behind:\n");
        loot_write_odds(tx, out, object_text(monster, "loot"), player);
    }
    ammunition_write_odds(tx, out, player);
    return call_answer(tx, call, out->data);
}

static bool consider_run(struct tx *tx, const struct parsed_command *parsed)
{
    struct object *monster = monster_meant(tx, parsed);
    return monster &&
           session_list(tx, parsed->session,
                        event_gather(tx, &odds_text, monster,
                                     ARGUMENTS(object_value(parsed->actor), text_value(tx, ""))));
}

const struct command cmd_consider = {
    .name = "consider",
    .aliases = "con",
    .syntax = "[loose]",
    .help = "Weigh up a monster: the exact figures of a fight with it, and what it leaves behind.",
    .run = consider_run,
};
