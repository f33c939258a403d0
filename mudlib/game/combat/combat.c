/* The monster class, and the feature's wiring. */
#include "private.h"

#include "std/config.h"
#include "std/player.h"
#include "task/timers.h"

enum { POUNCE_MS = 3000 };

static const struct setting settings[] = {
    {"turns_per_day", "15", "The turns that each new day fills a player up to.", .is_number = true,
     .most = 1000000, .is_live = true},
    {0},
};

bool is_monster(const struct object *object)
{
    return object_inherits(object, MONSTER_CLASS);
}

static int64_t full_hp(const struct object *monster)
{
    return greatest(1, gear_total(monster, "max_hp"));
}

int64_t monster_hp(const struct object *monster)
{
    return full_hp(monster) - object_int(monster, "wounds");
}

const char *monster_condition(const struct object *monster)
{
    static const char *const words[] = {"nearly dead", "badly hurt", "hurt", "scratched", "unhurt"};
    return words[greatest(0, monster_hp(monster)) * 4 / full_hp(monster)];
}

static bool describe(struct tx *tx, struct call *call)
{
    return call_answer(tx, call, tx_format(tx, "It is %s.", monster_condition(call->self)));
}

/* There is a moment's grace, in which a player can walk on. */
static bool meet(struct tx *tx, struct call *call)
{
    if (!object_int(call->self, "aggressive") || !object_int(call->self->environment, "wild"))
        return true;
    struct value player = call_arg(call, 0);
    remove_call_out(tx, call->self, "pounce", player);
    call_out(tx, call->self, "pounce", POUNCE_MS, player);
    return true;
}

/* It keeps watch while the player stays, since it may be busy now, or the link may come back. */
static bool pounce(struct tx *tx, struct call *call)
{
    struct object *monster = call->self, *player = value_as_object(tx_world(tx), call_arg(call, 0));
    if (!player || player->environment != monster->environment)
        return true;
    call_out(tx, monster, "pounce", POUNCE_MS, object_value(player));
    if (!player->session || living_foe(tx, monster))
        return true;
    act(tx, "%^RED%^$N $vattack $T!%^RESET%^", (struct scene){monster, .target = player});
    fight_join(tx, player, monster);
    return true;
}

static const struct function monster_functions[] = {
    {"heart_beat", fight_round},
    {"extra_look", describe},
    {"meet", meet},
    {"pounce", pounce},
    {"odds", monster_odds},
    {"stop_waiting", hunt_stop_waiting},
    {0},
};
static const struct variable_rule monster_rules[] = {
    {"foe", VARIABLE_UNSAVED | VARIABLE_GUARDED},
    {"wounds", VARIABLE_UNSAVED | VARIABLE_GUARDED},
    {0},
};
static const struct blueprint_class monster_class = {
    .name = MONSTER_CLASS,
    .inherit = "std/thing",
    .functions = monster_functions,
    .variables = monster_rules,
};

/* Turns above the allowance, such as a cookie's, are kept. */
static bool player_new_day(struct tx *tx, struct call *call)
{
    struct object *player = value_as_object(tx_world(tx), call_arg(call, 0));
    int64_t lacking = config_int(tx, "turns_per_day") - greatest(0, purse_count(player, TURNS));
    return purse_add(tx, player, TURNS, greatest(0, lacking), "new day");
}

static const struct function daemon_functions[] = {
    {"player_new_day", player_new_day},
    {"player_entered", hunt_player_entered},
    {"player_leaving", hunt_player_leaving},
    {0},
};
static const struct blueprint_class daemon_class = {
    .name = "daemons/combat", .functions = daemon_functions, .variables = all_guarded};

static void define(struct world *world)
{
    static const struct command *const commands[] = {
        &cmd_kill, &cmd_flee,  &cmd_consider, &cmd_hunt,   &cmd_smite,
        &cmd_heal, &cmd_guard, &cmd_study,    &cmd_skills, NULL,
    };
    mapping_set_take(blueprint_define_class(world, &monster_class)->properties, "fixed",
                     value_int(1));
    blueprint_define_class(world, &daemon_class);
    commands_define(world, commands);
}

static bool boot(struct tx *tx)
{
    return daemon_start(tx, daemon_class.name, false);
}

const struct feature combat_feature = {.settings = settings, .define = define, .boot = boot};
