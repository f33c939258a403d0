#include "std/purse.h"

#include "base/words.h"
#include "std/living.h"
#include "std/player.h"
#include "text/grammar.h"

#include <assert.h>

static const struct {
    const char *name, *one, *many, *also;
} currencies[CURRENCIES] = {
    [GOLD] = {"gold", "gold", "gold", "coins"},
    [GEMS] = {"gems", "gem", "gems", "gem"},
    [SHELLS] = {"shells", "calle shell", "calle shells", "shell"},
    [TURNS] = {"turns", "turn", "turns", "turn"},
    [EXP] = {"exp", "experience", "experience", "xp"},
};

const char *currency_name(enum currency currency)
{
    return currencies[currency].name;
}

const char *currency_plural(enum currency currency)
{
    return currencies[currency].many;
}

struct value currency_names_new(enum currency currency)
{
    struct value names[] = {string_new(currency_name(currency)),
                            string_new(currencies[currency].also)};
    return array_new_take(names, COUNT_OF(names));
}

bool currency_parse(const char *word, enum currency *currency)
{
    for (enum currency each = GOLD; each < CURRENCIES; each++) {
        if (words_equal(word, currencies[each].name) || words_equal(word, currencies[each].many) ||
            words_equal(word, currencies[each].also) ||
            (each == GOLD && words_equal(word, "coin"))) {
            *currency = each;
            return true;
        }
    }
    return false;
}

const char *currency_amount(struct tx *tx, enum currency currency, int64_t amount)
{
    return tx_format(tx, "%s %s", grammar_number(tx_arena(tx), amount),
                     amount == 1 ? currencies[currency].one : currencies[currency].many);
}

bool currency_is_tangible(enum currency currency)
{
    return currency == GOLD || currency == GEMS || currency == SHELLS;
}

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
    if (currency == EXP)
        living_check_level(tx, player);
    return true;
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
