#include "base/log.h"
#include "base/words.h"
#include "text/grammar.h"
#include "text/markup.h"
#include "workshop/private.h"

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
    struct errand *errand = &update->errand;
    struct arena *arena = &errand->arena;
    const char *changed = list_of(arena, update->files, FILE_CHANGED),
               *removed = list_of(arena, update->files, FILE_REMOVED);
    if (*changed) {
        errand_print(errand, "Updated %s.\n", changed);
        log_info("updated %s", changed);
    }
    if (*removed) {
        errand_print(errand, "Removed %s.\n", removed);
        log_info("removed %s", removed);
    }
    if (!*changed && !*removed && mapping_count(update->files) && !mapping_count(update->refused))
        errand_print(errand, "Updated %s, which had not changed.\n",
                     list_of(arena, update->files, FILE_SAME));
    LINES_EACH (line, update->warnings.data)
        errand_print(errand, "Warning: %s\n", line);
    if (!mapping_count(update->refused))
        return;
    buffer_add_text(&errand->reply, RED);
    errand_print(errand, "%s", buffer_text(&update->problems));
    buffer_add_text(&errand->reply, RESET);
    errand_print(errand, "Not updated: %s. What was running goes on.",
                 list_of(arena, update->refused, ANY_STATE));
    faults_add_lines(&errand->world->faults, clock_now(errand->world->clock),
                     buffer_text(&update->problems));
}

static void finish(struct errand *errand)
{
    struct update *update = (struct update *)errand;
    errand->succeeded = errand->succeeded && (!update->built || update_install(update));
    if (errand->succeeded)
        report(update);
    errand->world->game->is_updating = false;
    if (update->built)
        game_free_world(update->built);
    settings_free(update->settings);
    value_release(update->files);
    value_release(update->refused);
    buffer_free(&update->problems);
    buffer_free(&update->warnings);
}

static bool update_run(struct tx *tx, const struct order *order)
{
    struct game *game = game_of(tx);
    const char *typed = order_text(order, "path");
    char *rest = arena_text(tx_arena(tx), typed ? typed : "here");
    struct value paths = tx_hold_take(tx, array_new());
    for (const char *word; *(word = words_next(&rest));)
        array_push_take(paths, string_new(workshop_path(tx, order, word)));
    if (game->is_updating)
        refuse(tx, "Another update is being built. Try again in a moment.");
    if (tx_is_doomed(tx))
        return false;

    struct update *update = errand_new(tx_world(tx), order->session, sizeof *update, update_build);
    struct arena *arena = &update->errand.arena;
    update->errand.then = finish;
    update->settings = settings_copy(tx_world(tx)->settings);
    update->features = game->features;
    update->running = &game->areas;
    update->paths = arena_alloc(arena, array_count(paths) * sizeof *update->paths);
    for (size_t i = 0; i < array_count(paths); i++)
        update->paths[update->path_count++] = arena_text(arena, value_as_text(array_get(paths, i)));
    update->files = mapping_new();
    update->refused = mapping_new();
    game->is_updating = true;
    errand_send(&update->errand);
    return session_wait(order->session);
}

const struct command cmd_update = {
    .name = "update",
    .syntax = "[path...]",
    .help = "Load files or whole areas again, as in 'update village/square', 'update village' or "
            "'update all'; alone, the room that you are in. Things keep their variables and "
            "players their places. A file with an error keeps its old version.",
    .rank = RANK_WIZARD,
    .run = update_run,
};
