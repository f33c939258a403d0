#include "workshop/private.h"

#include "base/log.h"
#include "text/grammar.h"
#include "text/markup.h"

#include <string.h>

enum { NAMED_FILES = 8, ANY_STATE = -1 };

/* As in "village/square.lua and village/well.lua". */
static const char *list_of(struct arena *arena, struct value files, int state)
{
    const char *names[NAMED_FILES];
    size_t count = 0;
    MAPPING_EACH (pair, files)
        if ((state == ANY_STATE || value_as_int(pair->value) == state) && count++ < NAMED_FILES)
            names[count - 1] = value_as_text(pair->key);
    return count > NAMED_FILES ? grammar_count(arena, (int64_t)count, "file")
                               : grammar_list(arena, names, count, "and");
}

static void report(struct update *update)
{
    struct background_job *background = &update->background;
    struct arena *arena = &background->arena;
    const char *changed = list_of(arena, update->files, FILE_CHANGED),
               *removed = list_of(arena, update->files, FILE_REMOVED);
    if (*changed) {
        background_print(background, "Updated %s.\n", changed);
        log_info("updated %s", changed);
    }
    if (*removed) {
        background_print(background, "Removed %s.\n", removed);
        log_info("removed %s", removed);
    }
    if (!*changed && !*removed && mapping_count(update->files) && !mapping_count(update->refused))
        background_print(background, "Updated %s, which had not changed.\n",
                         list_of(arena, update->files, FILE_SAME));
    LINES_EACH (line, update->warnings.data)
        background_print(background, "Warning: %s\n", line);
    if (!mapping_count(update->refused))
        return;
    buffer_add_text(&background->reply, RED);
    background_print(background, "%s", buffer_text(&update->problems));
    buffer_add_text(&background->reply, RESET);
    background_print(background, "Not updated: %s. What was running goes on.",
                     list_of(arena, update->refused, ANY_STATE));
    faults_add_lines(&background->world->faults, clock_now(background->world->clock),
                     buffer_text(&update->problems));
}

static void finish(struct background_job *background)
{
    struct update *update = (struct update *)background;
    background->succeeded = background->succeeded && (!update->built || update_install(update));
    if (background->succeeded)
        report(update);
    background->world->game->is_updating = false;
    if (update->built)
        game_free_world(update->built);
    settings_free(update->settings);
    value_release(update->files);
    value_release(update->refused);
    buffer_free(&update->problems);
    buffer_free(&update->warnings);
}

static bool update_run(struct tx *tx, const struct parsed_command *parsed)
{
    struct game *game = game_of(tx);
    const char *typed = parsed_text(parsed, "path");
    bool is_confirmed = typed && words_end_with(typed, " confirm");
    char *rest = arena_text(tx_arena(tx), typed ? typed : "here");
    if (is_confirmed)
        *strrchr(rest, ' ') = '\0';
    struct value paths = tx_hold_take(tx, array_new());
    for (const char *word; *(word = words_next(&rest));)
        array_push_take(paths, string_new(workshop_path(tx, parsed, word)));
    if (game->is_updating)
        refuse(tx, "Another update is being built. Try again in a moment.");
    if (tx_is_doomed(tx))
        return false;

    struct update *update =
        background_new(tx_world(tx), parsed->session, sizeof *update, update_build);
    struct arena *arena = &update->background.arena;
    update->background.then = finish;
    update->settings = settings_copy(tx_world(tx)->settings);
    update->features = game->features;
    update->is_confirmed = is_confirmed;
    update->running = &game->areas;
    update->paths = arena_alloc(arena, array_count(paths) * sizeof *update->paths);
    for (size_t i = 0; i < array_count(paths); i++)
        update->paths[update->path_count++] = arena_text(arena, value_as_text(array_get(paths, i)));
    update->files = mapping_new();
    update->refused = mapping_new();
    game->is_updating = true;
    background_send(&update->background);
    return session_wait(parsed->session);
}

const struct command cmd_update = {
    .name = "update",
    .syntax = "[path...]",
    .takes_no_text = true,
    .help = "Load files or whole areas again, as in 'update area/room', 'update area' or "
            "'update all'; alone, the room that you are in. Things keep their variables and "
            "players their places. A file with an error keeps its old version. To remove a room "
            "that has saved variables, end with 'confirm'.",
    .rank = RANK_WIZARD,
    .run = update_run,
};
