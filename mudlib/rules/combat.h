/* The arithmetic of fights and levels. Every figure is at most a few million. */
#pragma once

#include "base/stream.h"

enum { PLAYER_HITS_PERCENT = 80, MONSTER_HITS_PERCENT = 70, FLEE_PERCENT = 75, TOP_LEVEL = 30 };

int64_t exp_for_level(int64_t level);
int64_t level_for(int64_t exp);
/* Of a player; a monster's attack is its damage. */
int64_t attack_for(int64_t level, int64_t weapon_damage);

/* A blow rolls evenly from half the attack, rounded up, to all of it. Half the armour comes off
 * that, but a blow that lands does at least 1. */
int64_t damage_least(int64_t attack, int64_t armour);
int64_t damage_most(int64_t attack, int64_t armour);
int64_t damage_roll(struct stream *dice, int64_t attack, int64_t armour);
bool percent_roll(struct stream *dice, int64_t percent);
