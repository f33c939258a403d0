#include "books/books.h"

#include "base/log.h"
#include "books/private.h"
#include "core/game.h"
#include "object/variable.h"
#include "store/change.h"
#include "store/ledger.h"
#include "store/store.h"

#include <time.h>

static void bring_forward(void *tx, struct difference difference)
{
    ledger_note(tx, difference.who, difference.what, difference.held, BROUGHT_FORWARD);
}

static void bring_into_record(void *record, struct difference difference)
{
    change_note(record, &(struct note){time(NULL), difference.who, difference.what, difference.held,
                                       BROUGHT_FORWARD});
}

bool books_open(struct archive *archive, struct buffer *record, struct error *error)
{
    if (ledger_newest_file(archive_ledger(archive)))
        return true;
    struct holdings holdings = holdings_new();
    bool fine = holdings_read(&holdings, archive, error);
    if (fine)
        books_compare(&holdings, NIL, bring_into_record, record);
    holdings_free(&holdings);
    return fine;
}

/* The archive is as recovery left it, so it has nothing of this transaction. */
static bool boot(struct tx *tx)
{
    struct archive *archive = store_archive_now(tx_world(tx)->store);
    struct object *daemon = daemon_start(tx, ledger_class.name, true);
    if (!daemon)
        return false;
    if (!object_int(daemon, HEAPS_FROM))
        object_set_int(tx, daemon, HEAPS_FROM, (int64_t)tx_world(tx)->last_id + 1);
    struct holdings holdings = holdings_new();
    struct error error;
    if (!ledger_newest_file(archive_ledger(archive))) {
        if (holdings_read(&holdings, archive, &error))
            books_compare(&holdings, NIL, bring_forward, tx);
        else
            refuse(tx, "%s", error.text);
        if (mapping_count(holdings.balances))
            log_warning("there is no ledger, so a new one opens with what everybody has now");
        object_set_int(tx, daemon, "opened", tx_now(tx));
    } else {
        purses_read(archive, holdings.balances);
    }
    purses_start(tx, daemon, holdings.balances);
    holdings_free(&holdings);
    return !tx_is_doomed(tx);
}

const struct feature books_feature = {
    .classes = CLASSES(&ledger_class),
    .commands = COMMANDS(&cmd_ledger, &cmd_economy),
    .listeners = purse_listeners,
    .boot = boot,
};
