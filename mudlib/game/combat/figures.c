/* What `game { }` says of fights. */
#include "combat/private.h"

#include "core/figure.h"

FIGURE(start_attack, 4, 1, 1000000);
FIGURE(attack_per_level, 1, 0, 1000);
FIGURE(hit_percent, 80, 1, 100);
FIGURE(monster_hit_percent, 70, 0, 100);
FIGURE(flee_percent, 75, 0, 100);
FIGURE(death_percent, 10, 0, 100);
FIGURE(death_turns, 1, 0, 1000000);

const struct key combat_game_keys[] = {
    FIGURE_KEY(start_attack, "A player's attack at level 1, with no weapon."),
    FIGURE_KEY(attack_per_level, "What each level adds to that."),
    FIGURE_KEY(hit_percent, "The chance that a player's blow lands."),
    FIGURE_KEY(monster_hit_percent, "The chance that a monster's blow lands."),
    FIGURE_KEY(flee_percent, "The chance that `flee` works."),
    FIGURE_KEY(death_percent, "How much of the first currency a death takes."),
    FIGURE_KEY(death_turns, "The turns that a death takes."),
    {"abilities", &texts_shape, "The abilities on offer: the areas' own, or the lib's.",
     .fallback = "`smite`, `heal` and `guard` if there is a monster or a book of `mastery`, and "
                 "all that the areas declare",
     .refers_to = &ability_referent},
    {0},
};

struct combat_figures combat_figures(const struct tx *tx)
{
    const struct world *world = tx_world(tx);
    return (struct combat_figures){
        .start_attack = game_figure(world, &start_attack),
        .attack_per_level = game_figure(world, &attack_per_level),
        .hit_percent = game_figure(world, &hit_percent),
        .monster_hit_percent = game_figure(world, &monster_hit_percent),
        .flee_percent = game_figure(world, &flee_percent),
        .death_percent = game_figure(world, &death_percent),
        .death_turns = game_figure(world, &death_turns),
    };
}
