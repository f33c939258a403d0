/* What the ledger has in the purses and bags of those who are away. A file that is removed by hand
 * takes that money with it, and this is how the loss can be booked when somebody takes the name. */
#include "books/private.h"

#include "base/log.h"
#include "base/words.h"
#include "core/player.h"
#include "economy/account.h"
#include "economy/purse.h"
#include "object/variable.h"
#include "store/ledger.h"
#include "world/coins.h"
#include "world/events.h"

#include <string.h>

#define PURSES "purses"

static bool is_money(const char *what)
{
    return is_lower_case_word(what) || words_start_with(what, HEAP_PREFIX);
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
        if (is_money(entry.what) || words_start_with(entry.what, ACCOUNT_PREFIX))
            balances_add(balances, entry.who, entry.what, entry.amount);
    if (reader.first_bad_line)
        log_error("%s:%zu is damaged: it is not an entry", name.text, reader.first_bad_line);
    buffer_free(&text);
}

/* Without their file the game would open every account empty, and then write a new one. */
static void count_accounts(struct tx *tx, const char *currency, struct value holders)
{
    if (!daemon_of(tx, ACCOUNTS_DAEMON))
        refuse(tx, ACCOUNTS_FILE " is missing, though the ledger has money in accounts; restore "
                                 "it, or run 'tombola reconcile' to write that money off");
    MAPPING_EACH (holder, holders)
        *purses_total(game_of(tx), currency) += (uint128)value_as_int(holder->value);
}

void purses_start(struct tx *tx, struct object *daemon, struct value balances)
{
    MAPPING_EACH (account, balances) {
        const char *what = value_as_text(account->key);
        if (words_start_with(what, ACCOUNT_PREFIX))
            count_accounts(tx, what + strlen(ACCOUNT_PREFIX), account->value);
        MAPPING_EACH (holder, is_money(what) ? account->value : NIL) {
            int64_t amount = value_as_int(holder->value);
            field_set_int(tx, var_at(var_of(daemon, PURSES), value_as_text(holder->key)), what,
                          amount);
            if (is_lower_case_word(what))
                *purses_total(game_of(tx), what) += (uint128)amount;
        }
    }
}

/* From each of the player's accounts to its balance. */
static struct var noted(const struct tx *tx, const struct call *call)
{
    return var_at(var_of(daemon_of(tx, ledger_class.name), PURSES),
                  player_name(call_player(tx, call)));
}

static void note_heaps(struct tx *tx, const struct object *container, struct value accounts)
{
    INVENTORY_EACH (thing, container) {
        const char *currency = mapping_text(thing->variables, "currency");
        if (*currency)
            mapping_set_take(accounts, coins_account(tx_arena(tx), currency, thing->id),
                             value_int(object_int(thing, "amount")));
        note_heaps(tx, thing, accounts);
    }
}

static bool note_purse(struct tx *tx, struct call *call)
{
    const struct object *player = call_player(tx, call);
    struct value accounts = mapping_new();
    MAPPING_EACH (pair, player->variables)
        if (value_as_int(pair->value) &&
            purse_has_name(player->variables, value_as_text(pair->key)))
            mapping_put_take(accounts, pair->key, value_int(value_as_int(pair->value)));
    note_heaps(tx, player, accounts);
    var_set_take(tx, noted(tx, call), accounts);
    return true;
}

static bool forget_purse(struct tx *tx, struct call *call)
{
    var_set_take(tx, noted(tx, call), NIL);
    return true;
}

static bool forfeit_earlier_owner(struct tx *tx, struct call *call)
{
    const char *name = player_name(call_player(tx, call));
    /* A room outside any folder may have the same name, and its heaps are its own. */
    bool is_room_too = find_blueprint(tx_world(tx), name), had_owner = false;
    MAPPING_EACH (pair, var_get(noted(tx, call))) {
        const char *what = value_as_text(pair->key);
        int64_t amount = value_as_int(pair->value);
        bool is_heap = !is_lower_case_word(what);
        if (!amount || amount == INT64_MIN || (is_heap && is_room_too))
            continue;
        had_owner = true;
        (is_heap ? ledger_note : purse_book)(tx, name, what, -amount, "forfeited");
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
