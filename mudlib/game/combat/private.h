#pragma once
#ifndef LAYER_COMBAT
#error "private to the combat feature"
#endif

#include "builder/declaration.h"
#include "core/event.h"

extern const struct command cmd_kill, cmd_flee, cmd_consider, cmd_hunt, cmd_study, cmd_skills,
    cmd_equipment, cmd_wield, cmd_wear, cmd_remove, cmd_sets;
extern const struct blueprint_class combat_rooms, combat_things, combat_players;
extern const struct key monster_keys[];
extern const struct event on_death, on_player_death;
extern const struct form set_forms[], ability_forms[];
extern const struct script_function combat_functions[];
extern const struct referent ability_referent;

extern const struct key combat_game_keys[];

/* Each is the key of `game { }` of the same name. */
struct combat_figures {
    int64_t start_attack, attack_per_level, hit_percent, monster_hit_percent, flee_percent,
        death_percent, death_turns;
};
struct combat_figures combat_figures(const struct tx *tx);

bool install_set(struct declaration *declaration);

bool is_monster(const struct object *object);
int64_t monster_hp(const struct object *monster);
/* "unhurt", "badly hurt". */
const char *monster_condition(const struct object *monster);
bool monster_odds(struct tx *tx, struct call *call);
int64_t attack_of(const struct tx *tx, const struct object *living);

/* Each keeps the foe that it has, if it has one. */
void fight_join(struct tx *tx, struct object *player, struct object *monster);
bool fight_round(struct tx *tx, struct call *call);
void fight_strike(struct tx *tx, struct object *player, struct object *monster);
/* One that cannot miss, for that % of the damage. The message is for act(), with the damage as $S.
 */
void fight_strike_surely(struct tx *tx, struct object *player, struct object *monster,
                         int64_t percent, const char *message);
/* Besides their blow, a player may do one thing in a round. This refuses a second. */
bool fight_use_round(struct tx *tx, struct object *player);

/* For a body without a link: one try, as 'flee' would have. */
void flee_unbidden(struct tx *tx, struct object *player);

/* The player's quarry, if they have one, waits for them; and then no longer needs to. */
void hunt_pause(struct tx *tx, struct object *player);
void hunt_resume(struct tx *tx, struct object *player, struct object *monster);
/* For any monster: one that was hunted is no longer its hunter's. */
void hunt_end(struct tx *tx, const struct object *monster);
/* For any monster whose fight is over: one that was hunted goes, unless it waits. */
void hunt_left_alone(struct tx *tx, struct object *monster);
bool hunt_odds(struct tx *tx, struct call *call);
bool hunt_stop_waiting(struct tx *tx, struct call *call);
bool hunt_player_entered(struct tx *tx, struct call *call);
bool hunt_player_leaving(struct tx *tx, struct call *call);

void monster_die(struct tx *tx, struct object *monster, struct object *killer);
void player_die(struct tx *tx, struct object *player, struct object *monster);

void begin_abilities(struct loader *loader);
bool prepare_ability(struct declaration *declaration);
bool install_ability(struct declaration *declaration);
bool game_has_abilities(const struct world *world);
const char **abilities_on_offer(struct tx *tx, size_t *count);

void ammunition_spend(struct tx *tx, struct object *player);
/* After a kill. */
void ammunition_drop(struct tx *tx, struct object *player, const char *reason);
void ammunition_write_odds(struct tx *tx, struct buffer *out, const struct object *player);
