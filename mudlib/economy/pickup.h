/* Players' rules for what to take of loot. A quest item is always taken. Otherwise a rule by name
 * beats one by kind, then rarity, then worth, then `all`; of two alike, the later wins; and what no
 * rule covers is taken. */
#pragma once

#include "core/need.h"
#include "world/match.h"

/* Met by a game in which there is loot. */
extern const struct need pickup_need;

struct verdict {
    bool takes;
    const char *because; /* "rule 2 (leave worth < 5)" */
};

/* Reads the likes of "leave worth < 5", and gives the rule as it is kept; or refuses. */
const char *pickup_parse(struct tx *tx, const char *text);
struct verdict pickup_judge(struct tx *tx, struct object *player, struct object *thing);
/* Keeps those that the player would take, in place. */
struct matches pickup_narrow(struct tx *tx, struct object *player, struct matches matches);
