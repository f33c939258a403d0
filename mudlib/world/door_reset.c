/* Putting doors and hidden exits back at a reset, without shutting anybody in. */
#include "core/config.h"
#include "core/player.h"
#include "object/variable.h"
#include "task/timers.h"
#include "world/container.h"
#include "world/door.h"
#include "world/reset.h"
#include "world/room.h"

#include <string.h>

bool is_loading_room(const struct tx *tx)
{
    const struct call *call = tx_call(tx);
    while (call && !is_room(call->self))
        call = call->outer;
    return call && (!strcmp(call->function, "create") || !strcmp(call->function, "restored"));
}

static bool is_passable(struct tx *tx, const struct object *room, const char *exit,
                        const struct door *barred)
{
    struct door door;
    return !door_find(tx, room, exit, &door) ||
           (door_state(&door) != CLOSURE_LOCKED &&
            (door.keeper != barred->keeper || strcmp(door.id, barred->id) != 0));
}

/* Whether listed exits lead from this side to where players start, through neither this door nor a
 * locked one. If not, `reached` has all the rooms that they do lead to. */
static bool leads_home(struct tx *tx, const struct door *barred, struct value reached)
{
    mapping_set_take(reached, barred->room->blueprint->name, value_int(1));
    /* The mapping keeps its order, so it is the queue too. */
    for (size_t i = 0; i < mapping_count(reached); i++) {
        const char *name = value_as_text(reached.mapping->pairs[i].key);
        if (strcmp(name, start_room(tx_world(tx))) == 0)
            return true;
        const struct object *room = find_room(tx, name);
        size_t count = 0;
        const char **exits = room ? room_exits(tx, room, &count) : NULL;
        for (size_t k = 0; k < count; k++)
            if (is_passable(tx, room, exits[k], barred))
                mapping_set_take(reached, room_exit(room, &exits[k]), value_int(1));
    }
    return false;
}

static bool has_keyless_player(struct tx *tx, struct value rooms, const char *key)
{
    PLAYERS_EACH (player, tx)
        if (player->environment && mapping_int(rooms, player->environment->blueprint->name) &&
            !(*key && reachable_of(player, key)))
            return true;
    return false;
}

/* The inside of a door is the side with no other way home. Where neither has one, as on an island,
 * it is the smaller. */
static bool would_shut_in(struct tx *tx, const struct door *door)
{
    const struct door sides[] = {*door, door_far_side(door)};
    struct value rooms[COUNT_OF(sides)];
    size_t sizes[COUNT_OF(sides)];
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        rooms[i] = tx_hold_take(tx, mapping_new());
        sizes[i] = !sides[i].room || leads_home(tx, &sides[i], rooms[i]) ? SIZE_MAX
                                                                         : mapping_count(rooms[i]);
    }
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        if (sizes[i] != SIZE_MAX && sizes[i] <= sizes[1 - i] &&
            has_keyless_player(tx, rooms[i], door->key))
            return true;
    return false;
}

static void restore(struct tx *tx, const struct door *door)
{
    struct door far = door_far_side(door);
    enum closure before = door_state(door), after = door->declared;
    if (before == after)
        return;
    if (after == CLOSURE_LOCKED && would_shut_in(tx, door))
        after = CLOSURE_CLOSED;
    door_set(tx, door, after);
    const char *news = closure_news(before, after);
    if (news) {
        door_report(tx, door, news);
        door_report(tx, &far, news);
    }
}

/* Of doors that an update has removed or renamed. */
static void forget_others(struct tx *tx, struct object *room, const struct door *doors,
                          size_t count)
{
    struct var states = var_of(room, DOOR_STATES);
    struct value kept = tx_hold_take(tx, mapping_new());
    for (size_t i = 0; i < count; i++)
        if (doors[i].keeper == room)
            mapping_set_take(kept, doors[i].id, value_retain(field_get(states, doors[i].id)));
    if (mapping_count(kept) != mapping_count(var_get(states)))
        var_set_take(tx, states, mapping_count(kept) ? value_retain(kept) : NIL);
}

bool doors_reset(struct tx *tx, struct call *call)
{
    struct object *room = call->self;
    if (!is_room(room))
        return true;
    if (is_loading_room(tx)) {
        if (mapping_count(object_get(room, DOOR_STATES)) ||
            mapping_count(object_get(room, HIDDEN_EXITS)))
            reset_in_time(tx, room);
        return true;
    }
    size_t count;
    const struct door *doors = doors_of(tx, room, &count);
    for (size_t i = 0; i < count; i++)
        restore(tx, &doors[i]);
    forget_others(tx, room, doors, count);
    object_set_take(tx, room, HIDDEN_EXITS, NIL);
    return true;
}
