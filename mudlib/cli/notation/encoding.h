/* Text for `tombola load`, which is UTF-8 unless the operator names another encoding. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

bool encoding_is_known(const char *encoding);
/* Converts from the encoding, which is known or NULL, and checks the result. An error starts with
 * "LINE: ". */
bool encoding_make_utf8(struct buffer *text, const char *encoding, struct error *error);
