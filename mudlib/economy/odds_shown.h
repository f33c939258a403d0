/* Odds, as a player sees them. */
#pragma once

#include "economy/loot.h"

const char *loot_result_label(struct tx *tx, const struct loot_result *result);
/* With its quantity: "30 to 45 gold", "an arrow (2 to 5)". */
const char *loot_result_counted(struct tx *tx, const struct loot_result *result);
/* The table that is rolled when it is won, or NULL. */
const struct loot_table *loot_result_bonus(const struct world *world,
                                           const struct loot_result *result);
/* The results and their exact chances, for the player's screen, with their own count of misses. */
void loot_write_odds(struct tx *tx, struct buffer *out, const char *name, struct object *player);
/* The same under its title, if it has one. False if there is no such table. */
bool odds_write_table(struct tx *tx, struct buffer *out, const char *name, struct object *player);
/* Each titled table whose name starts with the topic, as "legendary-kind" does with "legendary". */
void odds_write_family(struct tx *tx, struct buffer *out, const char *topic, struct object *player);
/* All that a room or a thing leaves to chance. `topic` is what the player asked about, or "". */
void odds_write(struct tx *tx, struct buffer *out, struct object *game, struct object *player,
                const char *topic);
