#include "trade/resale.h"

#include "object/variable.h"
#include "world/contents.h"
#include "world/rarity.h"
#include "world/room.h"

#include <stdlib.h>

#define BANK_BASE "bank/branch"

struct resale {
    const struct world *world;
    enum currency currency;
};

/* What a thing brings back in one currency: as money, or from a shop. */
static int64_t brings(const struct resale *resale, const char *money, int64_t amount, int64_t worth)
{
    enum currency currency;
    if (currency_parse(resale->world, money, &currency))
        return currency == resale->currency ? amount : 0;
    return resale->currency == FIRST_MONEY ? worth / 2 : 0;
}

static int64_t entry_brings(const struct content *entry, const void *resale)
{
    return brings(resale, value_as_text(blueprint_get(entry->blueprint, "currency")),
                  entry->amount ? entry->amount
                                : value_as_int(blueprint_get(entry->blueprint, "amount")),
                  blueprint_figure(entry->blueprint, "worth"));
}

uint128 resale_of(const struct world *world, const struct object *thing, enum currency currency)
{
    uint128 total =
        (uint128)brings(&(struct resale){world, currency}, object_text(thing, "currency"),
                        greatest(0, object_int(thing, "amount")), figure_of(thing, "worth"));
    INVENTORY_EACH (item, thing)
        total += resale_of(world, item, currency);
    return total;
}

bool resale_check(const struct world *world, const struct offer *offer, struct error *error)
{
    struct resale resale = {world, offer->currency};
    int64_t inside = contents_sum(world, offer->blueprint, entry_brings, &resale);
    return !inside ||
           inside <= offer->price -
                         entry_brings(&(struct content){.blueprint = offer->blueprint}, &resale) ||
           error_set(error, "'%s' and its contents would bring in more than its price",
                     offer->blueprint->name);
}

/* A route by which money becomes the currency of a price. */
struct route {
    double yield; /* for each unit */
    const char *first_bank;
};

static void try_rates(const struct world *world, const struct blueprint *bank, enum currency goal,
                      struct route *best)
{
    struct value rates = blueprint_get(bank, "rates");
    for (size_t i = 0; i < array_count(rates); i++) {
        struct value rate = array_get(rates, i);
        enum currency from, to;
        if (!currency_parse(world, mapping_text(rate, "from"), &from) || from == goal ||
            !currency_parse(world, mapping_text(rate, "to"), &to))
            continue;
        double yield = best[to].yield * (double)mapping_int(rate, "get") /
                       (double)greatest(1, mapping_int(rate, "pay"));
        if (yield > best[from].yield)
            best[from] = (struct route){yield, bank->name};
    }
}

/* By currency. No round of exchanges gains, so the best route passes through each at most once. */
static struct route *routes_to(const struct world *world, enum currency goal)
{
    struct route *best = alloc(currencies_end(world) * sizeof *best);
    best[goal].yield = 1;
    for (enum currency step = FIRST_MONEY; step < currencies_end(world); step++)
        DICT_EACH (entry, &world->blueprints)
            if (blueprint_inherits(entry->item, BANK_BASE) && is_place(entry->item))
                try_rates(world, entry->item, goal, best);
    return best;
}

static double ware_brings(const struct resale *resale, const struct blueprint *ware)
{
    return (double)entry_brings(&(struct content){.blueprint = ware}, resale) +
           (double)contents_sum(resale->world, ware, entry_brings, resale);
}

bool resale_check_with_banks(const struct world *world, const struct offer *offer,
                             struct error *error)
{
    /* Wider than any rounding, so that breaking even is allowed. */
    static const double margin = 1 + 1e-12;
    struct route *best = NULL;
    const char *bank = NULL;
    double total = ware_brings(&(struct resale){world, offer->currency}, offer->blueprint);
    for (enum currency each = FIRST_MONEY; each < currencies_end(world); each++) {
        double amount = ware_brings(&(struct resale){world, each}, offer->blueprint);
        if (each == offer->currency || amount <= 0)
            continue;
        best = best ? best : routes_to(world, offer->currency);
        total += amount * best[each].yield;
        bank = bank ? bank : best[each].first_bank;
    }
    free(best);
    return !bank || total <= (double)offer->price * margin ||
           error_set(error,
                     "a player could make money by buying '%s', and changing what it brings in "
                     "at the rates of %s.lua",
                     offer->blueprint->name, bank);
}
