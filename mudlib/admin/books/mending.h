/* Mending the files of players, rooms and accounts after some were restored or removed by hand. */
#pragma once

#include "base/dict.h"
#include "store/archive.h"

struct mended_file {
    char *name;
    struct image *image; /* NULL if the file is gone */
    uint64_t sequence;   /* of the last record that it holds */
    bool is_changed;
};

struct mending {
    struct archive *archive;
    struct dict files; /* of struct mended_file, by name */
    /* Both are lent: change_*() calls, and a line for the operator on each thing that is done. */
    struct buffer *record, *report;
    const char *reason; /* for the ledger */
};

/* Loads the files, each with as many of its journal records as fit. A damaged one is a failure. */
bool mending_load(struct mending *mending, struct error *error);
/* Leaves one copy of each thing, where the ledger last saw it go. */
bool mending_remove_copies(struct mending *mending, struct error *error);
/* Sees that no id in the files can be given out again, as it could be after the reserve's own file
 * was restored. */
void mending_reserve_ids(struct mending *mending);
/* Adds the files that have changed to the record. */
void mending_write(struct mending *mending);
void mending_free(struct mending *mending);
