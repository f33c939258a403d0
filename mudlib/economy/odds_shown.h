/* Odds, as a player sees them. */
#pragma once

#include "object/object.h"

/* The results and their exact chances, for the player's screen, with their own count of misses. */
void loot_write_odds(struct tx *tx, struct buffer *out, const char *name, struct object *player);
/* All that a room or a thing leaves to chance. `topic` is what the player asked about, or "". */
void odds_write(struct tx *tx, struct buffer *out, struct object *game, struct object *player,
                const char *topic);
