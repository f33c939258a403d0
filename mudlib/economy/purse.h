/* Currencies. Every change to one goes through here, is checked, and carries a reason. */
#pragma once

#include "core/currency.h"

int64_t purse_count(const struct object *player, enum currency currency);
/* Refuses if the total would not fit. */
bool purse_check_room(struct tx *tx, const struct object *player, enum currency currency,
                      int64_t amount);
bool purse_add(struct tx *tx, struct object *player, enum currency currency, int64_t amount,
               const char *reason);
/* Returns false if there is not enough, and leaves the wording of the refusal to the caller. */
bool purse_take(struct tx *tx, struct object *player, enum currency currency, int64_t amount,
                const char *reason);
