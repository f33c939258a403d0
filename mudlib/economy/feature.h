/* Money, carrying, loot tables and winning. */
#pragma once

#include "core/event.h"
#include "core/feature.h"

extern const struct feature economy_feature;
extern const struct script_function economy_functions[];
extern const struct event can_take, on_take, can_drop, on_drop, on_thing_taken, on_thing_dropped,
    on_claim, odds_tables, odds_text, purse_gained, clock_started;
