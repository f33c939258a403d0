/* What guild points buy. */
#include "combat/private.h"

#include "parser/dispatch.h"
#include "world/living.h"
#include "world/skill.h"
#include "world/speech.h"

#include <inttypes.h>

enum { SMITE_GP = 10, HEAL_GP = 15, GUARD_GP = 10, GUARDED_BLOWS = 4 };

int64_t ability_scale(struct object *player, const char *ability, int64_t amount)
{
    return amount * (100 + 2 * (skill_level(player, ABILITY, ability) - 1)) / 100;
}

static bool pay(struct tx *tx, const struct parsed_command *parsed, int64_t gp)
{
    struct object *player = parsed->actor;
    if (object_int(player, "gp") < gp)
        return refuse(tx, "That takes %" PRId64 " GP, and you have %" PRId64 ".", gp,
                      object_int(player, "gp"));
    living_drain(tx, player, "gp", gp);
    skill_practise(tx, player, ABILITY, parsed->command->name);
    return fight_use_round(tx, player);
}

static bool smite_run(struct tx *tx, const struct parsed_command *parsed)
{
    struct object *foe = living_foe(tx, parsed->actor);
    if (!foe)
        return refuse(tx, "You can smite only what you are fighting.");
    if (!pay(tx, parsed, SMITE_GP))
        return false;
    fight_strike(tx, parsed->actor, foe, true);
    return true;
}

static bool heal_run(struct tx *tx, const struct parsed_command *parsed)
{
    struct object *player = parsed->actor;
    int64_t gain = living_restore(tx, player, "hp",
                                  ability_scale(player, "heal", living_most(player, "hp") / 4));
    if (!gain)
        return refuse(tx, "You are not hurt.");
    act(tx, "$N $vbind up a wound, for $S HP.",
        (struct scene){player, .text = tx_format(tx, "%" PRId64, gain)});
    return pay(tx, parsed, HEAL_GP);
}

static bool guard_run(struct tx *tx, const struct parsed_command *parsed)
{
    if (!living_foe(tx, parsed->actor))
        return refuse(tx, "Nothing is fighting you.");
    object_set_int(tx, parsed->actor, "guard",
                   GUARDED_BLOWS + skill_level(parsed->actor, ABILITY, "guard") / 5);
    act(tx, "$N $vstand on guard.", (struct scene){.actor = parsed->actor});
    return pay(tx, parsed, GUARD_GP);
}

const struct command cmd_smite = {
    .name = "smite",
    .syntax = "[foe...]",
    .help = "For 10 GP, strike an extra blow that cannot miss and does double damage. One ability "
            "a round.",
    .run = smite_run,
};

const struct command cmd_heal = {
    .name = "heal",
    .syntax = "| me",
    .help = "For 15 GP, regain a quarter of your hit points. In a fight, one ability a round.",
    .run = heal_run,
};

const struct command cmd_guard = {
    .name = "guard",
    .help = "For 10 GP, take half damage from the next four attacks. One ability a round.",
    .run = guard_run,
};
