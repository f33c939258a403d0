/* Output as part of a transaction: a rollback unsays it, and after a commit it waits until what it
 * confirms is on disk. */
#pragma once

#include "net/connection.h"
#include "object/tx.h"

/* The text must last until the transaction ends. With `after_files`, it also waits until the files
 * that the transaction makes or removes are in place, for the sake of whoever caused that. */
void outbox_send(struct tx *tx, struct connection *connection, const char *text, size_t length,
                 bool after_files);
void outbox_prompt(struct tx *tx, struct connection *connection, const char *text, bool hidden);
/* A GMCP package, and an MSDP variable. The strings must last until the transaction ends. */
void outbox_data(struct tx *tx, struct connection *connection, const char *package,
                 const char *json);
void outbox_variable(struct tx *tx, struct connection *connection, const char *name,
                     const char *text);
void outbox_close(struct tx *tx, struct connection *connection);
