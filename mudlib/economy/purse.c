#include "economy/purse.h"

#include "core/player.h"
#include "economy/feature.h"
#include "object/variable.h"

#include <assert.h>

int64_t purse_count(const struct object *player, enum currency currency)
{
    return object_int(player, currency_name(currency));
}

static void count_gold(struct tx *tx, void *by)
{
    game_of(tx)->gold_in_purses += (uint128) * (const int64_t *)by;
}

static void change(struct tx *tx, struct object *player, enum currency currency, int64_t by,
                   const char *reason)
{
    if (!by)
        return;
    object_set_int(tx, player, currency_name(currency), purse_count(player, currency) + by);
    ledger_note(tx, player_name(player), currency_name(currency), by, reason);
    if (currency == GOLD)
        *(int64_t *)tx_effect(tx, sizeof by, count_gold, NULL) = by;
}

bool purse_check_room(struct tx *tx, const struct object *player, enum currency currency,
                      int64_t amount)
{
    int64_t total;
    return checked_add(purse_count(player, currency), amount, &total) ||
           refuse(tx, "That is too much for %s to hold: the limit is %s.",
                  object_text(player, "short"), currency_amount(tx, currency, INT64_MAX));
}

bool purse_add(struct tx *tx, struct object *player, enum currency currency, int64_t amount,
               const char *reason)
{
    assert(amount >= 0);
    if (!purse_check_room(tx, player, currency, amount))
        return false;
    change(tx, player, currency, amount, reason);
    return event_raise(tx, &purse_gained, NULL,
                       ARGUMENTS(object_value(player), value_int(currency)));
}

bool purse_take(struct tx *tx, struct object *player, enum currency currency, int64_t amount,
                const char *reason)
{
    assert(amount >= 0);
    if (amount && purse_count(player, currency) < amount)
        return false;
    change(tx, player, currency, -amount, reason);
    return true;
}
