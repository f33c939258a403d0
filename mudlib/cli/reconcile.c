#include "cli/cli.h"

#include "books/books.h"
#include "cli/offline.h"
#include "store/change.h"
#include "store/ledger.h"

#include <inttypes.h>
#include <time.h>

struct reconciling {
    struct buffer *record, report;
    const char *reason;
};

static void book(void *context, struct difference difference)
{
    struct reconciling *self = context;
    int64_t change = (int64_t)((uint64_t)difference.held - (uint64_t)difference.booked);
    change_note(self->record,
                &(struct note){time(NULL), difference.who, difference.what, change, self->reason});
    buffer_printf(&self->report, "%s: %+" PRId64 " %s\n", difference.who, change, difference.what);
}

static bool reconcile(struct store *store, struct buffer *record, void *context,
                      struct error *error)
{
    struct reconciling *self = context;
    struct archive *archive = store_archive_now(store);
    struct holdings holdings = holdings_new();
    struct value booked = mapping_new();
    self->record = record;
    self->reason = ledger_newest_file(archive_ledger(archive)) ? "reconciled by the operator"
                                                               : BROUGHT_FORWARD;
    bool fine =
        holdings_read(&holdings, archive, error) && books_add_up(archive, false, booked, error);
    MAPPING_EACH (file, holdings.unknown)
        fine =
            fine && error_set(error, "%s is damaged; restore it first", value_as_text(file->key));
    if (fine)
        books_compare(&holdings, booked, book, self);
    value_release(booked);
    holdings_free(&holdings);
    return fine;
}

int cli_reconcile(int count, char **args)
{
    const char *save;
    if (cli_save_and_word("reconcile", NULL, count, args, &save, NULL) != EXIT_FINE)
        return EXIT_USAGE;
    struct reconciling self = {0};
    struct error error;
    bool fine = offline_run(save, reconcile, &self, &error);
    buffer_add_text(&self.report, self.report.length
                                      ? "Those are booked.\n"
                                      : "The ledger agrees with the files already.\n");
    int status = fine ? cli_print(&self.report) : cli_fail("nothing was booked: %s", error.text);
    buffer_free(&self.report);
    return status;
}
