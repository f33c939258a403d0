/* The mudlib put together: its features in order, behind the hooks that the driver calls. */
#pragma once

#include "builder/builder.h"
#include "server/server.h"

extern const struct master mudlib_master;

/* The driver's settings and every feature's. */
struct settings *mudlib_settings_new(void);
/* Defines the game's classes and commands. The master's `unload` undoes it. */
void mudlib_define(struct world *world);
/* The same, and then loads the areas. */
bool mudlib_load(struct world *world, struct findings *findings, struct error *error);
