#include "rules/combat.h"

int64_t exp_for_level(int64_t level)
{
    return 25 * level * (level - 1);
}

int64_t level_for(int64_t exp)
{
    int64_t level = 1;
    while (level < TOP_LEVEL && exp >= exp_for_level(level + 1))
        level++;
    return level;
}

int64_t attack_for(int64_t level, int64_t weapon_damage)
{
    return 3 + level + weapon_damage;
}

static int64_t through(int64_t roll, int64_t armour)
{
    return greatest(1, roll - armour / 2);
}

int64_t damage_least(int64_t attack, int64_t armour)
{
    return through((attack + 1) / 2, armour);
}

int64_t damage_most(int64_t attack, int64_t armour)
{
    return through(attack, armour);
}

int64_t damage_roll(struct stream *dice, int64_t attack, int64_t armour)
{
    return through(stream_between(dice, (attack + 1) / 2, attack), armour);
}

bool percent_roll(struct stream *dice, int64_t percent)
{
    return percent > 0 && (int64_t)stream_below(dice, 100) < percent;
}
