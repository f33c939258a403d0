#include "world/coins.h"

#include "core/currency.h"
#include "object/variable.h"
#include "store/entry.h"

#include <inttypes.h>

const char *coins_currency(const struct world *world, const struct object *thing)
{
    const char *word = object_text(thing, "currency");
    enum currency currency;
    if (!*word)
        return NULL;
    if (mapping_int(thing->variables, COINS_STAMP))
        return word;
    return currency_parse(world, word, &currency) ? currency_name(world, currency)
                                                  : default_currency_name(word);
}

void coins_stamp(struct tx *tx, struct object *thing)
{
    const char *currency = coins_currency(tx_world(tx), thing);
    if (!currency || mapping_int(thing->variables, COINS_STAMP))
        return;
    object_set_text(tx, thing, "currency", currency);
    object_set_int(tx, thing, "amount", greatest(0, object_int(thing, "amount")));
    object_set_int(tx, thing, COINS_STAMP, 1);
}

const char *coins_account(struct arena *arena, const char *currency, uint64_t id)
{
    return arena_format(arena, HEAP_PREFIX "%s#%" PRIu64, currency, id);
}
