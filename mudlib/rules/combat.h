/* The arithmetic of fights. Every figure is far below what could overflow. */
#pragma once

#include "base/stream.h"

/* A blow rolls evenly from half the attack, rounded up, to all of it. Half the armour comes off
 * that, but a blow that lands does at least 1. */
int64_t damage_least(int64_t attack, int64_t armour);
int64_t damage_most(int64_t attack, int64_t armour);
int64_t damage_roll(struct stream *dice, int64_t attack, int64_t armour);
bool percent_roll(struct stream *dice, int64_t percent);
