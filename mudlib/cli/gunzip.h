/* FluffOS can gzip its save files. They are known by their first bytes, whatever their names. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

/* Replaces gzipped contents with what they hold, and leaves any others as they are. */
bool gunzip_in_place(struct buffer *contents, struct error *error);
