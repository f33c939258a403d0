/* Values as bytes, flattened in pre-order: the form inside .o files and journal records. */
#pragma once

#include "base/wire.h"
#include "value/value.h"

/* The value is NIL or passes value_can_be_saved(). */
void value_pack(struct buffer *out, struct value value);
/* Gives a new value, nested at most `depth` deep. On bad bytes it fails the reader and gives NIL.
 */
struct value value_unpack(struct reader *in, int depth);
