/* How fights end. */
#include "combat/private.h"

#include "combat/gear.h"
#include "economy/heap.h"
#include "economy/purse.h"
#include "economy/winning.h"
#include "object/variable.h"
#include "world/custody.h"
#include "world/living.h"
#include "world/match.h"
#include "world/room.h"
#include "world/speech.h"
#include "world/thing.h"

const struct event on_death = {"on_death", "object player", HEARD_BY_SUBJECT, MONSTER_CLASS,
                               .help = "It is killed; runs once for each player in the fight."};
const struct event on_player_death = {"on_player_death", "object player", HEARD_BY_DAEMONS,
                                      .help = "A player has died, and been carried home."};

/* A reward that fails must not bring the monster back to life, so each may fail alone. */
static void reward(struct tx *tx, struct object *monster, struct object *player, int64_t exp)
{
    struct tx_part part = tx_begin_part(tx);
    if (exp)
        tell(tx, player, "You gain %s.", currency_amount(tx, EXP, exp));
    purse_add(tx, player, EXP, exp, monster->blueprint->name);
    tx_end_part(tx, part);
    part = tx_begin_part(tx);
    event_raise_for(tx, &on_death, monster, player);
    tx_end_part(tx, part);
}

void monster_die(struct tx *tx, struct object *monster, struct object *killer)
{
    act(tx, "%^BOLD%^$N $vkill $T.%^RESET%^", (struct scene){killer, .target = monster});
    if (!killer->session)
        tell_or_keep(tx, killer, tx_format(tx, "You killed %s.", thing_the(tx, monster)));
    struct matches present = match_everything(tx, monster->environment);
    size_t fighters = 0;
    for (size_t i = 0; i < present.count; i++)
        if (present.things[i] == killer || living_foe(tx, present.things[i]) == monster)
            present.things[fighters++] = present.things[i];
    const char *loot = object_text(monster, "loot");
    struct tx_part part = tx_begin_part(tx);
    if (*loot)
        win_loot(tx, killer, loot, monster->blueprint->name);
    ammunition_drop(tx, killer, monster->blueprint->name);
    tx_end_part(tx, part);
    int64_t exp = gear_total(monster, "exp");
    for (size_t i = 0; i < fighters; i++)
        reward(tx, monster, present.things[i],
               exp / (int64_t)fighters +
                   (present.things[i] == killer ? exp % (int64_t)fighters : 0));
    hunt_end(tx, monster);
    carry_destroy(tx, monster, "killed");
}

/* Money that the player has put down counts as theirs, or they could fetch it afterwards. */
static int64_t take_share_of_money(struct tx *tx, struct object *player)
{
    int64_t held = greatest(0, purse_count(player, FIRST_MONEY)),
            left = heaps_left_by(tx, player, FIRST_MONEY);
    uint128 percent = (uint128)combat_figures(tx).death_percent;
    /* What is told must fit, though purse and heaps together may not. */
    uint128 whole = ((uint128)held + (uint128)left) * percent / 100;
    int64_t due = whole > INT64_MAX ? INT64_MAX : (int64_t)whole,
            from_purse = (int64_t)((uint128)held * percent / 100);
    purse_take(tx, player, FIRST_MONEY, from_purse, "death");
    return from_purse + heaps_take_from(tx, player, FIRST_MONEY, due - from_purse, "death");
}

/* Death takes money and turns, and never a thing or a level. */
void player_die(struct tx *tx, struct object *player, struct object *monster)
{
    act(tx, "%^BOLD%^%^RED%^$N $vfall before $T.%^RESET%^",
        (struct scene){player, .target = monster});
    int64_t money = take_share_of_money(tx, player),
            turns = least(combat_figures(tx).death_turns, greatest(0, purse_count(player, TURNS)));
    purse_take(tx, player, TURNS, turns, "death");
    const char *and_turns = turns > 1 ? tx_format(tx, " and %s", currency_amount(tx, TURNS, turns))
                            : turns   ? " and a turn"
                                      : "";
    object_set_take(tx, player, "foe", NIL);
    living_restore(tx, player, "hp", greatest(1, living_most(player, "hp") / 4));
    tell_or_keep(tx, player,
                 tx_format(tx,
                           "You have died. Somebody carries you home with all your things, and it "
                           "costs you %s%s.\n\n",
                           currency_amount(tx, FIRST_MONEY, money), and_turns));
    room_enter_first(tx, player, respawn_room(tx_world(tx)), "$N is carried in, and comes round.");
    event_raise_for(tx, &on_player_death, NULL, player);
}
