/* Coins outside a purse. Those that are put down in one place become one heap, and stay their
 * owner's to lose until somebody picks them up. */
#pragma once

#include "core/currency.h"

/* Takes the amount out of the purse, as a thing that can be dropped or given. */
struct object *heap_count_out(struct tx *tx, struct object *player, enum currency currency,
                              int64_t amount, const char *reason);
/* Takes the amount out of the purse, and adds it to what lies in the player's room. */
bool heap_put_down(struct tx *tx, struct object *player, enum currency currency, int64_t amount);

/* How much of what the player has put down is still lying there. */
int64_t heaps_left_by(const struct tx *tx, struct object *player, enum currency currency);
/* Destroys up to so much of that, and returns how much. */
int64_t heaps_take_from(struct tx *tx, struct object *player, enum currency currency,
                        int64_t amount, const char *reason);
