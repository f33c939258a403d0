/* Checks a draw's record, taken as a player would paste it from a screen. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

/* Checks every record in the text, of which there must be one. Adds a few lines to `report` on
 * what each shows; an error names the line and the cause. */
bool verify_records(const char *text, size_t length, struct buffer *report, struct error *error);
