/* The vocabulary that areas see, and the loading of a folder of them. A mistake spoils only the
 * file that it is in, and whatever inherits from that. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "object/world.h"

/* A line for each, starting with file and line. Strays are rooms that no way leads to: a fault in
 * finished areas, but the usual state of a room that is being built. */
struct findings {
    struct buffer problems, strays, warnings;
};
void findings_free(struct findings *findings);

/* Gives a mapping from each file to its source: its text as UTF-8, or an errno. NIL if the folder
 * cannot be read or holds no Lua. */
struct value builder_read(const char *folder, struct error *error);
struct value builder_read_file(int folder, const char *file);

/* Into a world that has no areas yet. It keeps the sources. */
void builder_load_take(struct world *world, struct findings *findings, struct value sources);
/* Reads and loads the folder that the settings name. */
bool builder_load(struct world *world, struct findings *findings, struct error *error);
/* Reads only the loot tables and machines of one file, whose ids need not exist, and adds each to
 * `tables` by its name. */
void builder_load_alone(struct world *world, const char *path, struct findings *findings,
                        struct dict *tables);
