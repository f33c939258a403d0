#pragma once

#ifndef LAYER_BOOKS
#error "private to the books"
#endif

#include "books/books.h"
#include "std/command.h"
#include "std/errand.h"
#include "store/entry.h"

extern const struct command cmd_economy, cmd_ledger;

/* An errand that reads the ledger's files, newest first. The first member of a larger struct. */
struct reading {
    struct errand errand;
    const char *folder;
    /* Returns whether the file before this one is wanted too. */
    bool (*take)(struct reading *reading, struct entry_reader *file);
    bool (*finish)(struct reading *reading);
};
void *reading_new(struct tx *tx, struct session *session, size_t size);
/* As the last thing that a step does. It sees every entry that was committed before. */
bool reading_start(struct reading *reading, struct session *session);
