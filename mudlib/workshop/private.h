#pragma once

#ifndef LAYER_WORKSHOP
#error "private to the workshop"
#endif

#include "builder/builder.h"
#include "std/command.h"
#include "std/errand.h"

extern const struct command cmd_errors, cmd_eval, cmd_grep, cmd_ls, cmd_more, cmd_update;

/* A typed path within the areas, without slashes at its ends; "" for all of them. It refuses one
 * that could lead out. */
const char *workshop_path(struct tx *tx, const char *typed);
/* Whether the path is the file, with or without its .lua, or a folder that holds it. */
bool workshop_path_covers(const char *path, const char *file);

/* An update builds all the areas again, on a worker and in a world of their own, from the texts
 * that are running and the new ones. So it means the same as a restart would, and until it has
 * worked, the game is not touched. */
struct update {
    struct errand errand;
    struct settings *settings; /* a copy */
    const struct feature *const *features;
    const struct areas *running; /* nothing changes it while an update is under way */
    const char **paths;
    size_t path_count;

    struct world *built;  /* NULL if there is nothing to install */
    struct value files;   /* from each file that is taken to whether its text has changed */
    struct value refused; /* the files that keep their old versions */
    struct buffer problems, warnings;
};
bool update_build(struct errand *errand);
/* Between transactions. */
bool update_install(struct update *update);
