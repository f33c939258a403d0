/* Values as wizards are shown them. */
#pragma once

#include "object/tx.h"

/* In LPC's notation, as plain text. A daemon may hold a million names, so only the start of a list
 * or a mapping is shown. */
void inspect_value(struct tx *tx, struct buffer *out, struct value value);
