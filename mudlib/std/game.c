#include "std/game.h"

#include <stdlib.h>

const struct variable_rule all_guarded[] = {{"*", VARIABLE_GUARDED}, {0}};

struct game *game_new(void)
{
    struct game *game = alloc(sizeof *game);
    game->daemons = array_new();
    return game;
}

void game_free(struct game *game)
{
    dict_free(&game->commands, NULL);
    dict_free(&game->sessions, NULL);
    dict_free(&game->players, NULL);
    dict_free(&game->fetches, NULL);
    dict_free(&game->loot_tables, NULL);
    dict_free(&game->packages, NULL);
    dict_free(&game->stale, NULL);
    value_release(game->daemons);
    arena_free(&game->lasting);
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

void ledger_note(struct tx *tx, const char *who, const char *what, int64_t amount,
                 const char *reason)
{
    struct value fields[] = {value_int(tx_now(tx)), string_new(who), string_new(what),
                             value_int(amount), string_new(reason)};
    tx_note_take(tx, array_new_take(fields, COUNT_OF(fields)));
}
