/* The log: one line on standard error for each call, with the time and a level. Control bytes are
 * escaped, so nothing that a player types can forge a line. Any thread may call. */
#pragma once

#include "base/alloc.h"

void log_info(const char *format, ...) PRINTF_LIKE(1);
void log_warning(const char *format, ...) PRINTF_LIKE(1);
void log_error(const char *format, ...) PRINTF_LIKE(1);
