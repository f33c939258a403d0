/* A history of random records, with every kind of change. The same label gives the same one. */
#pragma once

#include "base/arena.h"
#include "trial.h"

struct history *made_up_history(struct arena *arena, const char *label);
