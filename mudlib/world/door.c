#include "world/door.h"

#include "base/words.h"
#include "object/variable.h"
#include "text/grammar.h"
#include "text/markup.h"
#include "world/match.h"
#include "world/reset.h"
#include "world/room.h"
#include "world/speech.h"

#include <string.h>

struct sides {
    bool closed, locked;
    const char *key;
};

/* Takes in what the room's sides of the door declare, in such a way that their order does not
 * matter. Gives the first side's exit, or NULL. */
static const char *add_sides(const struct object *room, const char *name, const char *to,
                             struct sides *sides)
{
    const char *first = NULL;
    MAPPING_EACH (pair, object_get(room, "exits")) {
        struct value fields = room_exit_fields(room, value_as_text(pair->key));
        if (strcmp(mapping_text(fields, "door"), name) != 0 ||
            strcmp(mapping_text(fields, "to"), to) != 0)
            continue;
        first = first ? first : value_as_text(pair->key);
        sides->closed |= mapping_int(fields, "closed") != 0;
        sides->locked |= mapping_int(fields, "locked") != 0;
        sides->key = *sides->key ? sides->key : mapping_text(fields, "key");
    }
    return first;
}

bool door_find(struct tx *tx, const struct object *room, const char *exit, struct door *door)
{
    struct value fields = room_exit_fields(room, exit);
    const char *name = mapping_text(fields, "door"), *to = mapping_text(fields, "to"),
               *here = room->blueprint->name;
    if (!*name)
        return false;
    struct sides sides = {mapping_int(fields, "closed"), mapping_int(fields, "locked"),
                          mapping_text(fields, "key")};
    struct object *near = find_object_by_id(tx_world(tx), room->id), *far = find_room(tx, to);
    *door = (struct door){near, .exit = exit, .name = name, .keeper = near};
    if (far) {
        add_sides(room, name, to, &sides);
        door->far_exit = far == room ? NULL : add_sides(far, name, here, &sides);
        door->far_room = door->far_exit ? far : NULL;
    }
    bool is_kept_there = door->far_room && strcmp(to, here) < 0;
    door->keeper = is_kept_there ? far : near;
    door->id = tx_format(tx, "%s %s %s", name, door->far_room ? "shared with" : "to",
                         is_kept_there ? here
                         : *to         ? to
                                       : exit);
    door->key = sides.key;
    door->declared = closure_from(sides.closed, sides.locked);
    return true;
}

struct door *doors_of(struct tx *tx, const struct object *room, size_t *count)
{
    /* Finding a far side may load a room, whose scripts may change these. */
    struct value exits = tx_hold_take(tx, value_retain(object_get(room, "exits")));
    struct door *doors = arena_alloc(tx_arena(tx), mapping_count(exits) * sizeof *doors);
    *count = 0;
    MAPPING_EACH (pair, exits)
        *count += door_find(tx, room, value_as_text(pair->key), &doors[*count]);
    return doors;
}

struct door door_far_side(const struct door *door)
{
    struct door far = *door;
    SWAP(far.room, far.far_room);
    SWAP(far.exit, far.far_exit);
    return far;
}

enum closure door_state(const struct door *door)
{
    const char *kept = field_text(var_of(door->keeper, DOOR_STATES), door->id);
    for (enum closure state = CLOSURE_OPEN; state < CLOSURES; state++)
        if (strcmp(kept, closure_name(state)) == 0)
            return state;
    return door->declared;
}

void door_set(struct tx *tx, const struct door *door, enum closure state)
{
    if (state == door_state(door))
        return;
    struct var states = var_of(door->keeper, DOOR_STATES);
    room_save(tx, door->keeper);
    reset_in_time(tx, door->keeper);
    field_set_take(tx, states, door->id,
                   state == door->declared ? NIL : string_new(closure_name(state)));
    if (!mapping_count(var_get(states)))
        var_set_take(tx, states, NIL);
    if (door->far_room)
        object_set_int(tx, door->keeper == door->room ? door->far_room : door->room, DOOR_MOVED,
                       (int64_t)tx_serial(tx));
}

enum closure exit_state(struct tx *tx, const struct object *room, const char *exit)
{
    struct door door;
    return door_find(tx, room, exit, &door) ? door_state(&door) : CLOSURE_OPEN;
}

bool room_exit_is_free(struct tx *tx, const struct object *room, const char *exit)
{
    const char *to = room_exit(room, &exit);
    return to && *to && !room_exit_is_hidden(room, exit) &&
           exit_state(tx, room, exit) == CLOSURE_OPEN;
}

const char *door_the(struct tx *tx, const struct door *door)
{
    const char *name = grammar_definite(tx_arena(tx), door->name);
    return words_start_with(name, "the ") ? name : tx_format(tx, "the %s", name);
}

const char *door_placed(struct tx *tx, const struct door *door)
{
    const char *name = door_the(tx, door), *exit = door->exit;
    if (room_exit_is_hidden(door->room, exit))
        return name;
    if (strcmp(exit, "up") == 0 || strcmp(exit, "down") == 0)
        return tx_format(tx, "%s %s", name, *exit == 'u' ? "above" : "below");
    return tx_format(tx, is_direction(exit) ? "%s to the %s" : "%s (%s)", name, exit);
}

const char *door_status(struct tx *tx, const struct door *door)
{
    return tx_format(tx, "%s is %s.", grammar_capital(tx_arena(tx), door_the(tx, door)),
                     closure_words(door_state(door)));
}

void door_report(struct tx *tx, const struct door *door, const char *news)
{
    if (door->room)
        tell_room(
            tx, door->room,
            tx_format(tx, "%s %s.", grammar_capital(tx_arena(tx), door_placed(tx, door)), news),
            NULL);
}

/* All that door_placed() says of it names it, and so does its exit, in full or in brief. */
static bool is_named(struct tx *tx, const struct door *door, const char *phrase)
{
    struct arena *arena = tx_arena(tx);
    const char *words =
        words_of(arena, tx_format(tx, "%s %s %s", markup_strip(arena, door_placed(tx, door)),
                                  door->exit, room_exit_brief(door->exit)));
    char *rest = words_trim(arena_text(arena, words_of(arena, match_tidy(tx, phrase))));
    bool has_noun = false;
    for (const char *word; *(word = words_next(&rest));) {
        if (!strstr(words, tx_format(tx, " %s ", word)))
            return false;
        has_noun |= !words_listed("to the", word);
    }
    return has_noun;
}

struct door *doors_named(struct tx *tx, const struct object *room, const char *phrase,
                         size_t *count)
{
    size_t all;
    struct door *doors = doors_of(tx, room, &all), hidden = {0};
    *count = 0;
    for (size_t i = 0; i < all && strlen(phrase) <= PHRASE_LIMIT; i++) {
        if (!is_named(tx, &doors[i], phrase))
            continue;
        bool is_repeat = false;
        for (size_t k = 0; k < *count; k++)
            is_repeat |= doors[k].keeper == doors[i].keeper && !strcmp(doors[k].id, doors[i].id);
        if (room_exit_is_hidden(room, doors[i].exit))
            hidden = doors[i];
        else if (!is_repeat)
            doors[(*count)++] = doors[i];
    }
    if (!*count && hidden.room)
        doors[(*count)++] = hidden;
    return doors;
}
