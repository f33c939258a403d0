/* The vocabulary as a ---@meta file, from which the Lua language server completes and checks areas
 * in an editor. It is written from the tables that the sandbox and the loader use. */
#pragma once

#include "object/world.h"

void annotations_write(struct buffer *out, const struct world *world);
/* The bases' keys and hooks, as the manual's tables. */
void annotations_write_manual(struct buffer *out, const struct world *world);
