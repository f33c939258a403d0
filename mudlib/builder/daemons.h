/* The daemons that areas declare. Each is its file's blueprint, up from the start, and saved. */
#pragma once

#include "core/game.h"

/* For start-up: first those that have files, then the rest, and last `on_start` for all. */
bool daemons_restore(struct tx *tx);
/* Lends a list of those that it made. */
struct value daemons_make(struct tx *tx);
void daemons_start(struct tx *tx);
/* After an update: those that are new, or have come back. */
void daemons_start_new(struct tx *tx, const struct areas *before);
