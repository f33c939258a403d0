/* The ledger: the journal's notes, kept for good as numbered text files. Entries are added without
 * a sync, since the journal has them. A mark says how much is known to be on disk; recovery cuts
 * the ledger back to it, and adds the journal's later notes again. */
#pragma once

#include "store/disk.h"

#define LEDGER_FOLDER "ledger"
#define LEDGER_MARK LEDGER_FOLDER "/mark"

struct ledger_mark {
    uint64_t file;            /* the newest; 0 before the first entry */
    uint64_t opening, length; /* of its balances, and of all that is synced */
    uint64_t sequence;        /* it has the notes up to this record */
};
/* Zeroed if there is no ledger. */
bool ledger_read_mark(struct disk *disk, struct ledger_mark *mark, struct error *error);

struct ledger_name {
    char text[48];
};
struct ledger_name ledger_name(uint64_t file);

/* An archive has one. */
struct ledger;
uint64_t ledger_newest_file(const struct ledger *ledger);
/* The first of the unbroken run of files that ends in the newest. */
uint64_t ledger_oldest_file(const struct ledger *ledger);
/* One file's text. For the newest, that is as recovery would leave it. Returns 0 or an errno. */
int ledger_read(const struct ledger *ledger, uint64_t file, struct buffer *text);
