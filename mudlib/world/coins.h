/* Things that are money, as the ledger knows them. economy/heap.h makes and merges them. */
#pragma once

#include "object/object.h"

/* The variable that coins_stamp() sets. */
#define COINS_STAMP "__money"

/* The name of the currency that the thing is, which the game may no longer have; or NULL. */
const char *coins_currency(const struct world *world, const struct object *thing);
/* Writes the currency and the amount into the thing itself. From then on its file says what it is
 * worth, and no change to the areas can alter that. Does nothing to what is not money. */
void coins_stamp(struct tx *tx, struct object *thing);
/* As the ledger has it: heap:gold#12. */
const char *coins_account(struct arena *arena, const char *currency, uint64_t id);
