/* Shops that sell from a fixed stock, and perhaps buy. A price in the first currency is always the
 * thing's worth, and a shop pays half of that, so no loop of trades makes money. */
#pragma once

#include "core/currency.h"
#include "core/feature.h"

#define APPRAISER_CLASS "trade/appraiser"

extern const struct feature trade_feature, appraiser_feature;

struct offer {
    const struct blueprint *blueprint;
    enum currency currency;
    int64_t price;
};

/* Reads one entry of a room's `stock`. */
bool offer_read(const struct world *world, struct value entry, struct offer *offer,
                struct error *error);

/* What a shop would pay for it; or it refuses, and gives 0. */
int64_t shop_bid(struct tx *tx, struct object *seller, struct object *thing);
extern const struct command cmd_sell, cmd_value;
