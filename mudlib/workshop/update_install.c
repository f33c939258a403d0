/* The loop's half of an update: putting the new blueprints under the objects that exist. */
#include "workshop/private.h"

#include "std/feed.h"
#include "std/player.h"
#include "std/room.h"
#include "std/thing.h"
#include "text/markup.h"

/* What would be lost with the room, or NULL. */
static const char *what_it_keeps(struct tx *tx, struct object *room)
{
    INVENTORY_EACH (thing, room)
        if (!thing->transient)
            return tx_format(tx, "%s is in it", markup_strip(tx_arena(tx), thing_short(tx, thing)));
    return object_int(room, "saved") ? "it has saved variables" : NULL;
}

/* A thing whose blueprint has gone lives on as a stand-in, but a room cannot. */
static bool make_way(struct tx *tx, const struct world *built)
{
    DICT_EACH (entry, &tx_world(tx)->objects) {
        struct object *object = entry->item;
        const char *name = object->blueprint->name;
        const struct blueprint *successor = find_blueprint(built, name);
        if (object->destructed)
            continue;
        if (!is_room(object) && blueprint_inherits(successor, room_class.name))
            return refuse(tx, "%s.lua cannot become a room while %s exists", name,
                          object_name(tx, object));
        if (!is_room(object) || is_place(successor))
            continue;
        const char *kept = what_it_keeps(tx, object);
        if (kept)
            return refuse(tx, "%s.lua must stay a room while %s", name, kept);
        destruct(tx, object);
    }
    return true;
}

static bool is_affected(struct tx *tx, const struct update *update,
                        const struct blueprint *blueprint)
{
    while (blueprint &&
           mapping_get(update->files, tx_format(tx, "%s.lua", blueprint->name)).type == VALUE_NIL)
        blueprint = blueprint->parent;
    return blueprint != NULL;
}

/* The void has no exits, so whoever was put there needs fetching. */
static void empty_void(struct tx *tx)
{
    struct object *nowhere = find_object(tx_world(tx), void_class.name);
    if (!nowhere || !find_room(tx, START_ROOM))
        return;
    INVENTORY_EACH (thing, nowhere)
        if (is_player(thing))
            room_enter_first(tx, thing, START_ROOM, "$N appears from nowhere.");
}

/* Each step may fail alone, since a new hook may have a fault that only running it shows. */
static void settle_in(const struct update *update)
{
    struct world *world = update->errand.world;
    DICT_EACH (entry, &world->blueprints) {
        struct tx *tx = tx_begin(world);
        struct object *room = find_object(world, entry->key);
        if (!room)
            find_room(tx, entry->key);
        else if (is_room(room) && is_affected(tx, update, entry->item))
            room_refresh(tx, room);
        tx_end(tx);
    }
    struct tx *tx = tx_begin(world);
    daemons_notify(tx, "areas_updated", NIL);
    empty_void(tx);
    PLAYERS_EACH (player, tx)
        feed_mark(tx, player->session, FEED_ALL);
    tx_end(tx);
}

bool update_install(struct update *update)
{
    struct world *world = update->errand.world;
    make_way(tx_begin(world), update->built);
    struct outcome outcome = tx_end(world->tx);
    if (!outcome.committed)
        return error_set(&update->errand.error, "Not updated: %s.", outcome.reason);
    world_trade_blueprints(world, update->built);
    SWAP(world->game->areas, update->built->game->areas);
    settle_in(update);
    return true;
}
