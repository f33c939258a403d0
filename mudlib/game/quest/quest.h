/* Quests: numbered steps that areas declare and their hooks solve. A player's progress is how many
 * steps of each they have done. */
#pragma once

#include "builder/declaration.h"

/* From an id to a mapping with `title`, `order`, `reward`, and `steps`, each with `text` and
 * `hint`. */
#define QUEST_CATALOG "quests"

extern const struct feature quest_feature;
extern const struct declarer quest_declarers[];
extern const struct script_function quest_functions[];

/* From 1; one past the last when the quest is done. An unknown quest is a fault. */
int64_t quest_step(struct tx *tx, struct object *player, const char *id);
/* False, with nothing done, unless that step is the player's next. */
bool quest_solve(struct tx *tx, struct object *player, const char *id, int64_t step);
