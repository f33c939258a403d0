/* The records in a save folder. Each has the SHA-256 of its raffle's record before, and the daemon
 * has that of the newest, so none can be lost, changed or swapped unnoticed. */
#pragma once

#include "object/tx.h"
#include "store/archive.h"

/* Calls `report` with each problem, and returns how many records there are. */
size_t chain_check(struct archive *archive, void (*report)(void *context, const char *problem),
                   void *context);
/* For the start that makes the key: signs and chains the records from before there was one. */
bool chain_sign_old(struct tx *tx);
