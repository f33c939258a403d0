#include "core/currency.h"

#include "base/words.h"
#include "text/grammar.h"

#include <inttypes.h>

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

const char *heap_account(struct tx *tx, const struct object *heap, enum currency currency)
{
    return tx_format(tx, HEAP_PREFIX "%s#%" PRIu64, currency_name(currency), heap->id);
}
