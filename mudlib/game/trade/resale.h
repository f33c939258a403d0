/* What a ware brings back, as money or from a shop. That must not be more than it cost. */
#pragma once

#include "trade/trade.h"

/* Of a thing and all that is in it. */
uint128 resale_of(const struct world *world, const struct object *thing, enum currency currency);
/* Judges a ware that has contents by what it brings in the currency of its price. */
bool resale_check(const struct world *world, const struct offer *offer, struct error *error);
/* Judges any ware by what it brings in every currency, changed at the banks' best rates. */
bool resale_check_with_banks(const struct world *world, const struct offer *offer,
                             struct error *error);
