/* Values as JSON, for programs outside the game. */
#pragma once

#include "base/buffer.h"
#include "value/value.h"

/* JSON is narrower than a value: a key that is not a string becomes its LPC notation, bytes that
 * are not UTF-8 are read as Latin-1, and a float that is not finite becomes null. A key that
 * then equals an earlier one gains a ', so that no pair is lost. */
void json_write_value(struct buffer *out, struct value value);
