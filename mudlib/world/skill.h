/* What grows with practice: abilities, up to a cap that books raise, and crafts, up to a fixed top.
 */
#pragma once

#include "object/variable.h"

enum skill_kind { ABILITY, CRAFT };

enum { FIRST_ABILITY_CAP = 10, TOP_CRAFT_LEVEL = 25 };

/* From 1. */
int64_t skill_level(struct object *player, enum skill_kind kind, const char *name);
int64_t skill_cap(struct object *player, enum skill_kind kind, const char *name);
void skill_raise_cap(struct tx *tx, struct object *player, const char *ability, int64_t cap);
/* Counts one use. Practice at the cap is not stored up. */
void skill_practise(struct tx *tx, struct object *player, enum skill_kind kind, const char *name);
/* From each skill that has been used to how often. */
struct var skills_of(struct object *player, enum skill_kind kind);
