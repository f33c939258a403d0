#include "std/game.h"

#include "object/object.h"
#include "object/save.h"
#include "std/room_frame.h"

#include <stdlib.h>

const struct variable_rule all_guarded[] = {{"*", VARIABLE_GUARDED}, {0}};

struct world *game_new_world(const struct feature *const *features, struct settings *settings)
{
    static const struct clock never;
    struct world *world = server_new_world(settings, &never, &(struct seed){0});
    game_define(world, features);
    return world;
}

void game_free_world(struct world *world)
{
    game_free(world);
    server_free_world(world);
}

void game_define(struct world *world, const struct feature *const *features)
{
    struct game *game = world->game = alloc(sizeof *game);
    game->features = features;
    game->commands.is_trusted = true;
    game->daemons = array_new();
    for (; *features; features++)
        (*features)->define(world);
}

bool game_check(struct world *world, struct error *error)
{
    for (const struct feature *const *each = world->game->features; *each; each++)
        if ((*each)->check && !(*each)->check(world, error))
            return false;
    return true;
}

bool game_boot(struct tx *tx)
{
    for (const struct feature *const *each = game_of(tx)->features; *each && !tx_is_doomed(tx);
         each++)
        if ((*each)->boot)
            (*each)->boot(tx);
    return !tx_is_doomed(tx);
}

static void free_image(void *image)
{
    image_free(image);
}

void game_free(struct world *world)
{
    struct game *game = world->game;
    if (!game)
        return;
    for (const struct feature *const *each = game->features; *each; each++)
        if ((*each)->free)
            (*each)->free(world);
    dict_free(&game->commands, NULL);
    dict_free(&game->sessions, NULL);
    dict_free(&game->players, NULL);
    dict_free(&game->fetches, NULL);
    dict_free(&game->packages, NULL);
    dict_free(&game->stale, NULL);
    dict_free(&game->stranded_rooms, free_image);
    dict_free(&game->areas.loot_tables, NULL);
    dict_free(&game->areas.frames, frame_free);
    value_release(game->areas.sources);
    value_release(game->areas.problems);
    arena_free(&game->areas.lasting);
    value_release(game->daemons);
    free(game);
}

struct game *game_of(const struct tx *tx)
{
    return tx_world(tx)->game;
}

struct object *daemon_start(struct tx *tx, const char *name, bool is_saved)
{
    array_push_take(game_of(tx)->daemons, string_new(name));
    return is_saved ? restore_daemon(tx, find_blueprint(tx_world(tx), name))
                    : load_object(tx, name);
}

struct object *daemon_of(const struct tx *tx, const char *name)
{
    return find_object(tx_world(tx), name);
}

void daemons_notify(struct tx *tx, const char *event, struct value argument)
{
    struct value names = game_of(tx)->daemons;
    for (size_t i = 0; i < array_count(names); i++)
        call_other(tx, daemon_of(tx, value_as_text(array_get(names, i))), event, argument);
}
