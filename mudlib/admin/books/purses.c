/* What the ledger has in the purses of those who are away. A file that is removed by hand takes a
 * purse with it, and this is how the loss can be booked when somebody takes the name. */
#include "books/private.h"

#include "base/log.h"
#include "core/player.h"
#include "economy/purse.h"
#include "object/variable.h"
#include "store/ledger.h"
#include "world/events.h"

#include <string.h>

#define PURSES "purses"

static bool is_currency(const char *what)
{
    for (enum currency each = GOLD; each < CURRENCIES; each++)
        if (strcmp(what, currency_name(each)) == 0)
            return true;
    return false;
}

void purses_read(const struct archive *archive, struct value balances)
{
    const struct ledger *ledger = archive_ledger(archive);
    struct ledger_name name = ledger_name(ledger_newest_file(ledger));
    struct buffer text = {0};
    struct error error;
    if (!disk_check(ledger_read(ledger, ledger_newest_file(ledger), &text), "read", name.text,
                    &error))
        log_error("%s", error.text);
    struct entry_reader reader = {.rest = text.data};
    for (struct entry entry; entry_next(&reader, &entry);)
        if (is_currency(entry.what))
            balances_add(balances, entry.who, entry.what, entry.amount);
    if (reader.first_bad_line)
        log_error("%s:%zu is damaged: it is not an entry", name.text, reader.first_bad_line);
    buffer_free(&text);
}

void purses_start(struct tx *tx, struct object *daemon, struct value balances)
{
    for (enum currency each = GOLD; each < CURRENCIES; each++)
        field_set_take(tx, var_of(daemon, PURSES), currency_name(each),
                       value_retain(mapping_get(balances, currency_name(each))));
    MAPPING_EACH (purse, mapping_get(balances, currency_name(GOLD)))
        game_of(tx)->gold_in_purses += (uint128)value_as_int(purse->value);
}

static struct var noted(const struct tx *tx, const struct call *call, enum currency currency)
{
    return var_at(var_at(var_of(daemon_of(tx, ledger_class.name), PURSES), currency_name(currency)),
                  player_name(call_player(tx, call)));
}

static bool note_purse(struct tx *tx, struct call *call)
{
    for (enum currency each = GOLD; each < CURRENCIES; each++) {
        int64_t amount = purse_count(call_player(tx, call), each);
        var_set_take(tx, noted(tx, call, each), amount ? value_int(amount) : NIL);
    }
    return true;
}

static bool forget_purse(struct tx *tx, struct call *call)
{
    for (enum currency each = GOLD; each < CURRENCIES; each++)
        var_set_take(tx, noted(tx, call, each), NIL);
    return true;
}

static void uncount_gold(struct tx *tx, void *amount)
{
    game_of(tx)->gold_in_purses -= (uint128) * (const int64_t *)amount;
}

static bool forfeit_earlier_owner(struct tx *tx, struct call *call)
{
    const char *name = player_name(call_player(tx, call));
    bool had_owner = false;
    for (enum currency each = GOLD; each < CURRENCIES; each++) {
        int64_t amount = value_as_int(var_get(noted(tx, call, each)));
        if (!amount || amount == INT64_MIN)
            continue;
        had_owner = true;
        ledger_note(tx, name, currency_name(each), -amount, "forfeited");
        if (each == GOLD)
            *(int64_t *)tx_effect(tx, sizeof amount, uncount_gold, NULL) = amount;
    }
    if (had_owner && !tx_is_doomed(tx))
        log_warning("the name %s is being taken anew, though its file was removed by hand; what "
                    "stood in that name is forfeited",
                    name);
    return forget_purse(tx, call);
}

static const struct variable_rule rules[] = {
    {PURSES, VARIABLE_UNSAVED | VARIABLE_SECRET}, {"*", VARIABLE_GUARDED}, {0}};

const struct blueprint_class ledger_class = {.name = "daemons/ledger", .variables = rules};

const struct listener purse_listeners[] = {{&player_created, forfeit_earlier_owner},
                                           {&player_unloading, note_purse},
                                           {&player_deleted, forget_purse},
                                           {0}};
