/* The LPC text notation, as `tombola dump` prints it and `tombola load` reads it: a line of
 * `name value` for each variable. Reading what was written gives back the same values, bit for bit.
 * The writer uses FluffOS's dialect, and the reader takes MudOS's and LDMud's too. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "value/value.h"

/* One value, on one line. It passes value_can_be_saved(). */
void notation_write_value(struct buffer *out, struct value value);
/* Whether the text can stand as a variable's name: a letter or _, then letters, digits and _. */
bool notation_is_name(const char *text);

/* A `#/path.c` header line (`#/` for no path), then the variables, a mapping from names to values.
 */
void notation_write_file(struct buffer *out, const char *path, struct value variables);
/* Gives the header's path ("" if there is none) and the variables, each nested at most `depth`
 * deep. The path comes without its / and .c. An error starts with "LINE:COLUMN: ". */
bool notation_read_file(const char *text, size_t length, int depth, struct value *path,
                        struct value *variables, struct error *error);
