/* Putting doors and hidden exits back at a reset, without shutting anybody in, even one who is
 * away. */
#include "base/words.h"
#include "core/config.h"
#include "core/player.h"
#include "object/variable.h"
#include "task/timers.h"
#include "world/container.h"
#include "world/door.h"
#include "world/reset.h"
#include "world/room.h"

#include <string.h>

/* A player's variable: the doors that start locked, which they have gone through and not come back
 * by, each as "exit room" of the far side. */
#define WAYS_BACK "__ways_back"

bool is_loading_room(const struct tx *tx)
{
    const struct call *call = tx_call(tx);
    while (call && !is_room(call->self))
        call = call->outer;
    return call && (!strcmp(call->function, "create") || !strcmp(call->function, "restored"));
}

static bool has_key(const struct object *player, const char *key)
{
    return player && *key && reachable_of(player, key);
}

/* Either may be NULL. */
struct walker {
    const struct object *player; /* whose keys count */
    const struct door *barred;
};

static bool is_passable(struct tx *tx, const struct object *room, const char *exit,
                        struct walker walker)
{
    struct door door;
    const struct door *barred = walker.barred;
    return !door_find(tx, room, exit, &door) ||
           ((door_state(&door) != CLOSURE_LOCKED || has_key(walker.player, door.key)) &&
            (!barred || door.keeper != barred->keeper || strcmp(door.id, barred->id) != 0));
}

/* Whether listed exits lead from the room to where players start, past no lock. If not, `reached`
 * has all the rooms that they do lead to. */
static bool leads_home(struct tx *tx, const struct object *from, struct walker walker,
                       struct value reached)
{
    mapping_set_take(reached, from->blueprint->name, value_int(1));
    /* The mapping keeps its order, so it is the queue too. */
    for (size_t i = 0; i < mapping_count(reached); i++) {
        const char *name = value_as_text(reached.mapping->pairs[i].key);
        if (strcmp(name, start_room(tx_world(tx))) == 0)
            return true;
        const struct object *room = find_room(tx, name);
        size_t count = 0;
        const char **exits = room ? room_exits(tx, room, &count) : NULL;
        for (size_t k = 0; k < count; k++)
            if (is_passable(tx, room, exits[k], walker))
                mapping_set_take(reached, room_exit(room, &exits[k]), value_int(1));
    }
    return false;
}

static bool has_keyless_player(struct tx *tx, struct value rooms, const char *key)
{
    PLAYERS_EACH (player, tx)
        if (player->environment && mapping_int(rooms, player->environment->blueprint->name) &&
            !has_key(player, key))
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
        sizes[i] = !sides[i].room || leads_home(tx, sides[i].room,
                                                (struct walker){.barred = &sides[i]}, rooms[i])
                       ? SIZE_MAX
                       : mapping_count(rooms[i]);
    }
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        if (sizes[i] != SIZE_MAX && sizes[i] <= sizes[1 - i] &&
            has_keyless_player(tx, rooms[i], door->key))
            return true;
    return false;
}

static void change(struct tx *tx, const struct door *door, enum closure after)
{
    struct door far = door_far_side(door);
    const char *news = closure_news(door_state(door), after);
    door_set(tx, door, after);
    if (news) {
        door_report(tx, door, news);
        door_report(tx, &far, news);
    }
}

static void restore(struct tx *tx, const struct door *door)
{
    if (door_state(door) != door->declared)
        change(tx, door,
               door->declared == CLOSURE_LOCKED && would_shut_in(tx, door) ? CLOSURE_CLOSED
                                                                           : door->declared);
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

static const char *side_name(struct tx *tx, const struct object *room, const char *exit)
{
    return tx_format(tx, "%s %s", exit, room->blueprint->name);
}

static bool find_side(struct tx *tx, const char *name, struct door *door)
{
    char *rest = arena_text(tx_arena(tx), name);
    const char *exit = words_next(&rest);
    const struct object *room = find_room(tx, rest);
    return room && door_find(tx, room, exit, door);
}

static void forget_side(struct tx *tx, struct object *player, const char *name)
{
    field_set_take(tx, var_of(player, WAYS_BACK), name, NIL);
    if (!mapping_count(object_get(player, WAYS_BACK)))
        object_set_take(tx, player, WAYS_BACK, NIL);
}

void door_note_passing(struct tx *tx, struct object *player, const char *exit)
{
    struct door door;
    if (!door_find(tx, player->environment, exit, &door) || door.declared != CLOSURE_LOCKED ||
        !door.far_room)
        return;
    const char *near = side_name(tx, door.room, exit);
    if (field_int(var_of(player, WAYS_BACK), near))
        forget_side(tx, player, near);
    else
        field_set_int(tx, var_of(player, WAYS_BACK), side_name(tx, door.far_room, door.far_exit),
                      1);
}

/* One who is locked in already stays so, or quitting would open every trap and cell. */
bool doors_note_logout(struct tx *tx, struct call *call)
{
    struct object *player = call_player(tx, call);
    struct value sides = tx_hold_take(tx, value_retain(object_get(player, WAYS_BACK)));
    MAPPING_EACH (pair, sides) {
        struct door door;
        if (!find_side(tx, value_as_text(pair->key), &door) || door_state(&door) == CLOSURE_LOCKED)
            forget_side(tx, player, value_as_text(pair->key));
    }
    return true;
}

/* False if there is no need, or no such door. */
static bool unlock_a_way_back(struct tx *tx, struct object *player)
{
    struct value sides = tx_hold_take(tx, value_retain(object_get(player, WAYS_BACK))),
                 reached = NIL;
    MAPPING_EACH (pair, sides) {
        struct door door;
        if (!find_side(tx, value_as_text(pair->key), &door) ||
            door_state(&door) != CLOSURE_LOCKED || has_key(player, door.key))
            continue;
        if (reached.type == VALUE_NIL) {
            reached = tx_hold_take(tx, mapping_new());
            if (leads_home(tx, player->environment, (struct walker){.player = player}, reached))
                return false;
        }
        if (mapping_int(reached, door.room->blueprint->name)) {
            change(tx, &door, CLOSURE_CLOSED);
            return !tx_is_doomed(tx);
        }
    }
    return false;
}

bool doors_let_out(struct tx *tx, struct call *call)
{
    struct object *player = call_player(tx, call);
    for (bool goes_on = true; goes_on;)
        goes_on = player->environment && unlock_a_way_back(tx, player);
    return true;
}
