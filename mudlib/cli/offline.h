/* For the commands that change a save folder while no server runs on it. They go through the
 * journal, as a server does, so that a crash leaves the change whole or not made. */
#pragma once

#include "store/store.h"

/* Adds change_*() calls to the record, or nothing. */
typedef bool offline_change(struct store *store, struct buffer *record, void *context,
                            struct error *error);
/* It also recovers the folder, and brings its files up to date. */
bool offline_run(const char *folder, offline_change *change, void *context, struct error *error);
