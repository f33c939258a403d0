/* The vocabulary as a ---@meta file, from which the Lua language server completes and checks areas
 * in an editor. It is written from the tables that the sandbox and the loader use. */
#pragma once

#include "base/buffer.h"

void annotations_write(struct buffer *out);
