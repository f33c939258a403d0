/* Currencies. Every change to one goes through here, is checked, and carries a reason. */
#pragma once

#include "core/currency.h"

struct game;

int64_t purse_count(const struct object *player, enum currency currency);
/* Refuses if the total would not fit. */
bool purse_check_room(struct tx *tx, const struct object *player, enum currency currency,
                      int64_t amount);
bool purse_add(struct tx *tx, struct object *player, enum currency currency, int64_t amount,
               const char *reason);
/* Returns false if there is not enough, and leaves the wording of the refusal to the caller. */
bool purse_take(struct tx *tx, struct object *player, enum currency currency, int64_t amount,
                const char *reason);
/* By the currency's name. One that the game has dropped waits in the purse, out of sight. */
bool purse_add_named(struct tx *tx, struct object *player, const char *name, int64_t amount,
                     const char *reason);

/* Gives the player a variable for each of the game's currencies. What a script had kept under such
 * a name is set aside, since no ledger has it. */
void purse_open(struct tx *tx, struct object *player);
/* Of dropped currencies too. */
void purse_empty(struct tx *tx, struct object *player, const char *reason);

/* For the books. How much of a currency there is in all purses and accounts; a change to that, made
 * at the commit; and a change to a purse that is not there to be changed. */
uint128 *purses_total(struct game *game, const char *name);
void purses_total_add(struct tx *tx, const char *name, int64_t by);
void purse_book(struct tx *tx, const char *who, const char *name, int64_t by, const char *reason);
