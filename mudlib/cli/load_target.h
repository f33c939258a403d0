/* Whether `tombola load` can write a file without the game undoing it. */
#pragma once

#include "base/error.h"

#include <stdint.h>

/* Refuses a file that a running server keeps. */
bool target_check_idle(const char *path, struct error *error);
/* Once it is written: warns if a journal has later changes, which will be laid over it. */
void target_warn_of_journal(const char *path, uint64_t sequence);
