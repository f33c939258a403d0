/* The vocabulary that areas see, and the loading of a folder of them. A mistake spoils only the
 * file that it is in, and whatever inherits from that. */
#pragma once

#include "base/error.h"
#include "std/game.h"

/* A line for each, starting with file and line. */
struct findings {
    struct buffer problems, warnings;
    size_t files;
};

/* False only if the folder cannot be read or holds no Lua. */
bool builder_load(struct world *world, const char *folder, struct findings *findings,
                  struct error *error);
/* Reads only the loot tables and machines of one file, whose ids need not exist, and adds each to
 * `tables` by its name. */
void builder_load_alone(struct world *world, const char *path, struct findings *findings,
                        struct dict *tables);
void findings_free(struct findings *findings);
