#pragma once

#ifndef LAYER_WORKSHOP
#error "private to the workshop"
#endif

#include "base/words.h"
#include "core/game.h"
#include "parser/dispatch.h"
#include "session/background.h"

extern const struct command cmd_errors, cmd_eval, cmd_grep, cmd_ls, cmd_more, cmd_update;

/* A typed path within the areas, without slashes at its ends; "" for all of them. It refuses one
 * that could lead out. */
const char *workshop_path(struct tx *tx, const struct parsed_command *parsed, const char *typed);
/* For a path that was mistyped: offers a file and its folders, then gives the refusal. */
void workshop_offer(struct arena *arena, struct nearest *nearest, const char *file);
bool workshop_no_such(struct error *error, const struct nearest *nearest);
/* Whether the path is the file, with or without its .lua, or a folder that holds it. */
bool workshop_path_covers(const char *path, const char *file);

enum file_state { FILE_SAME, FILE_CHANGED, FILE_REMOVED };

/* An update builds all the areas again, on a worker and in a world of their own, from the texts
 * that are running and the new ones. So it means the same as a restart would, and until it has
 * worked, the game is not touched. */
struct update {
    struct background_job background;
    struct settings *settings; /* a copy */
    const struct feature *const *features;
    const struct areas *running; /* nothing changes it while an update is under way */
    const char **paths;
    size_t path_count;
    bool is_confirmed; /* a room may go though it has saved variables */

    struct world *built;  /* NULL if there is nothing to install */
    struct value files;   /* from each file that is taken to its file_state */
    struct value refused; /* likewise, those that keep their old versions */
    struct buffer problems, warnings;
};
bool update_build(struct background_job *background);
/* Between transactions. */
bool update_install(struct update *update);
