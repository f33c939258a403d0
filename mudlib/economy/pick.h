/* Loot tables whose entries are values, so that a script's own chances have exact odds. */
#pragma once

#include "economy/loot_declared.h"

extern const struct feature pick_feature;
extern const struct referent value_table_referent;

/* An entry's `value`, `to` and `label`, if it has them. False after a complaint. */
bool read_value(const struct declaration *declaration, const char *near, struct value entry,
                struct loot_entry *out);
