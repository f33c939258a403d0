/* Exits, and going through them. */
#include "object/variable.h"
#include "world/events.h"
#include "world/room.h"
#include "world/speech.h"

#include <stdlib.h>
#include <string.h>

static const struct direction {
    const char *name, *brief, *arriving;
} directions[] = {
    {"north", "n", "from the south"}, {"northeast", "ne", "from the southwest"},
    {"east", "e", "from the west"},   {"southeast", "se", "from the northwest"},
    {"south", "s", "from the north"}, {"southwest", "sw", "from the northeast"},
    {"west", "w", "from the east"},   {"northwest", "nw", "from the southeast"},
    {"up", "u", "from below"},        {"down", "d", "from above"},
};

static const struct direction *find_direction(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(directions); i++)
        if (*word == *directions[i].name &&
            (strcmp(word, directions[i].name) == 0 || strcmp(word, directions[i].brief) == 0))
            return &directions[i];
    return NULL;
}

bool is_direction(const char *word)
{
    return find_direction(word) != NULL;
}

const char *room_exit_brief(const char *exit)
{
    const struct direction *direction = find_direction(exit);
    return direction ? direction->brief : exit;
}

const char *room_exit_arriving(const char *exit)
{
    const struct direction *direction = find_direction(exit);
    return direction ? direction->arriving : NULL;
}

bool room_exit_is_free(struct tx *tx, const struct object *room, const char *exit)
{
    (void)tx;
    return room_exit(room, &exit) != NULL;
}

const char *room_exit(const struct object *room, const char **exit)
{
    const struct direction *direction = find_direction(*exit);
    if (direction)
        *exit = direction->name;
    const char *destination = mapping_text(object_get(room, "extra_exits"), *exit);
    if (!*destination)
        destination = mapping_text(object_get(room, "exits"), *exit);
    return *destination ? destination : NULL;
}

void room_set_exit(struct tx *tx, struct object *room, const char *exit, const char *destination)
{
    field_set_take(tx, var_of(room, "extra_exits"), exit,
                   destination ? string_new(destination) : NIL);
}

/* The first slots are the directions' own. */
static void place_exit(const char *name, const char **slots, size_t *count)
{
    const struct direction *direction = find_direction(name);
    if (!direction)
        slots[(*count)++] = name;
    else if (strcmp(name, direction->name) == 0)
        slots[direction - directions] = name;
}

const char **room_exits(struct tx *tx, const struct object *room, size_t *count)
{
    struct value declared = object_get(room, "exits"),
                 extra = mapping_get(room->variables, "extra_exits");
    size_t slots = COUNT_OF(directions);
    const char **names = arena_alloc(
        tx_arena(tx), (slots + mapping_count(declared) + mapping_count(extra)) * sizeof *names);
    MAPPING_EACH (pair, declared)
        if (*value_as_text(pair->value))
            place_exit(value_as_text(pair->key), names, &slots);
    MAPPING_EACH (pair, extra)
        if (mapping_find(declared, pair->key).type == VALUE_NIL)
            place_exit(value_as_text(pair->key), names, &slots);
    *count = 0;
    for (size_t i = 0; i < slots; i++)
        if (names[i])
            names[(*count)++] = names[i];
    return names;
}

/* `exit` is the one that led here, or NIL. */
static bool enter_by(struct tx *tx, struct object *player, struct object *room, struct value exit)
{
    if (!move_object(tx, player, room))
        return false;
    object_set_take(tx, player, "foe", NIL);
    if (strcmp(object_text(player, "location"), room->blueprint->name) != 0)
        object_set_text(tx, player, "came_from", object_text(player, "location"));
    if (room->blueprint->native != &void_class)
        object_set_text(tx, player, "location", room->blueprint->name);
    room_show(tx, room, player, object_int(player, "brief"));
    return event_raise(tx, &on_enter, room, ARGUMENTS(object_value(player), exit));
}

bool room_enter(struct tx *tx, struct object *player, struct object *room)
{
    return enter_by(tx, player, room, NIL);
}

bool room_enter_first(struct tx *tx, struct object *player, const char *name, const char *message)
{
    const char *places[] = {name, start_room(tx_world(tx)), void_class.name};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        struct tx_part part = tx_begin_part(tx);
        struct object *room = find_room(tx, places[i]);
        if (room && room_enter(tx, player, room))
            act_for_others(tx, message, (struct scene){.actor = player});
        if (tx_end_part(tx, part).committed && room)
            return true;
    }
    return false;
}

bool room_walk(struct tx *tx, struct object *player, const char *exit)
{
    const char *name = room_exit(player->environment, &exit);
    if (!name)
        return refuse(tx, "There is no way %s from here.",
                      is_direction(exit) ? exit : tx_format(tx, "called '%s'", exit));
    struct object *from = player->environment;
    struct value args[] = {object_value(player), text_value(tx, exit)};
    /* Any of the hooks may send them somewhere else, which ends the walk. */
    if (!event_raise(tx, &can_leave, from, args, COUNT_OF(args)) || player->environment != from)
        return !tx_is_doomed(tx);
    struct object *room = find_room(tx, name);
    if (!room)
        return tx_fault(tx, "%s.lua: the exit '%s' leads to '%s', which is not a room",
                        from->blueprint->name, exit, name);
    if (!event_raise(tx, &can_enter, room, args, COUNT_OF(args)) || player->environment != from ||
        !event_raise(tx, &on_leave, from, args, COUNT_OF(args)) || player->environment != from)
        return !tx_is_doomed(tx);
    const struct direction *direction = find_direction(exit);
    act_for_others(tx, direction ? "$N goes $S." : "$N leaves.",
                   (struct scene){player, .text = exit});
    if (!move_object(tx, player, room))
        return false;
    act_for_others(tx, direction ? "$N arrives $S." : "$N arrives.",
                   (struct scene){player, .text = direction ? direction->arriving : ""});
    return enter_by(tx, player, room, args[1]);
}
