/* Bringing players into memory and out again. A name has at most one load under way, and a load
 * that the player's own leaving has overtaken is made again, so no stale copy is ever restored. */
#include "base/log.h"
#include "core/player.h"
#include "object/save.h"
#include "object/variable.h"
#include "store/store.h"
#include "task/timers.h"
#include "world/body.h"
#include "world/events.h"

#include <stdlib.h>
#include <string.h>

struct waiter {
    player_fetched *done;
    void *context;
};

struct fetch {
    struct world *world;
    struct waiter *waiters;
    size_t count, capacity;
    uint64_t payer; /* the session that asked first */
    bool is_stale;
    char *name, *file;
};

struct registration {
    const char *name;
    struct object *player;
};

static void undo_registration(struct tx *tx, void *data)
{
    const struct registration *before = data;
    dict_set(&game_of(tx)->players, before->name, before->player);
}

static void set_registration(struct tx *tx, const char *name, struct object *player)
{
    struct registration *before = tx_effect(tx, sizeof *before, NULL, undo_registration);
    *before = (struct registration){name, player_in_memory(tx_world(tx), name)};
    dict_set(&game_of(tx)->players, name, player);
}

void player_register(struct tx *tx, struct object *player)
{
    set_registration(tx, player_name(player), player);
}

/* The same ids come back at the next login, and would be met by their old timers. */
static void stop_timers(struct tx *tx, const struct object *object)
{
    remove_call_out(tx, object, NULL, NIL);
    INVENTORY_EACH (item, object)
        stop_timers(tx, item);
}

void player_unregister(struct tx *tx, struct object *player)
{
    struct fetch *fetch = dict_get(&game_of(tx)->fetches, player_name(player));
    if (fetch)
        fetch->is_stale = true;
    event_raise_for(tx, &player_unloading, NULL, player);
    set_registration(tx, player_name(player), NULL);
    stop_timers(tx, player);
}

static enum load_status restore(struct fetch *fetch, const struct loaded *loaded)
{
    if (loaded->status == LOAD_DAMAGED)
        log_error("%s; %s is locked out until it is mended%s", loaded->error.text, fetch->name,
                  loaded->is_misfit ? ", or until 'tombola reconcile' takes it as it is" : "");
    if (loaded->status != LOAD_FOUND)
        return loaded->status;
    if (strcmp(loaded->image->blueprint, player_class.name) != 0) {
        log_error("%s does not hold a player; %s is locked out until it is mended", fetch->file,
                  fetch->name);
        return LOAD_DAMAGED;
    }
    struct tx *tx = tx_begin(fetch->world);
    struct object *player = restore_object(tx, loaded->image, fetch->file, false);
    /* The file's name is the truth, so a copy of a file is a character of its own. */
    object_set_text(tx, player, "name", fetch->name);
    object_set_text(tx, player, "short", player_display_name(tx, fetch->name));
    player_register(tx, player);
    return tx_end(tx).committed ? LOAD_FOUND : LOAD_DAMAGED;
}

static void on_loaded(void *context, struct loaded *loaded)
{
    struct fetch *fetch = context;
    struct world *world = fetch->world;
    bool in_memory = player_in_memory(world, fetch->name);
    if (!in_memory && fetch->is_stale) {
        image_free(loaded->image);
        fetch->is_stale = false;
        store_load(world->store, fetch->file, on_loaded, fetch);
        return;
    }
    int64_t began_us = clock_microseconds();
    enum load_status status = in_memory ? LOAD_FOUND : restore(fetch, loaded);
    image_free(loaded->image);
    const struct session *payer = dict_get_id(&world->game->sessions, fetch->payer);
    /* Reading it on the keeper and unloading it take about as long again, each. */
    if (payer)
        connection_charge(payer->connection, COST_TIME, 3 * (clock_microseconds() - began_us));
    dict_set(&world->game->fetches, fetch->name, NULL);
    /* An earlier waiter may have created the character. */
    for (size_t i = 0; i < fetch->count; i++)
        fetch->waiters[i].done(world, fetch->waiters[i].context,
                               player_in_memory(world, fetch->name) ? LOAD_FOUND : status);

    struct object *player = player_in_memory(world, fetch->name);
    if (player && !player->environment) {
        struct tx *tx = tx_begin(world);
        player_unregister(tx, player);
        unload_object(tx, player);
        tx_end(tx);
    }
    free(fetch->waiters);
    free(fetch->name);
    free(fetch->file);
    free(fetch);
}

void player_fetch(const struct session *session, const char *name, player_fetched *done,
                  void *context)
{
    struct world *world = session->world;
    struct fetch *fetch = dict_get(&world->game->fetches, name);
    if (!fetch) {
        fetch = alloc(sizeof *fetch);
        *fetch = (struct fetch){.world = world,
                                .payer = session->id,
                                .name = alloc_text(name),
                                .file = alloc_format(PLAYER_FILE_FORMAT, name)};
        dict_set(&world->game->fetches, name, fetch);
        store_load(world->store, fetch->file, on_loaded, fetch);
    }
    fetch->waiters =
        alloc_room(fetch->waiters, fetch->count, &fetch->capacity, sizeof *fetch->waiters);
    fetch->waiters[fetch->count++] = (struct waiter){done, context};
}
