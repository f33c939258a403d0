/* Why something failed, in words for whoever has to mend it. */
#pragma once

#include "base/alloc.h"

#include <stdbool.h>

struct error {
    char text[512];
};

/* Returns false, so that a function can end with `return error_set(...)`. An argument may be the
 * error's own text. */
bool error_set(struct error *error, const char *format, ...) PRINTF_LIKE(2);
