#include "world/home.h"

#include "object/variable.h"
#include "world/custody.h"
#include "world/room.h"
#include "world/speech.h"
#include "world/thing.h"

#include <inttypes.h>

struct object *home_of(const struct tx *tx, const struct object *thing)
{
    uint64_t id = (uint64_t)mapping_int(thing->variables, HOME);
    return id ? find_object_by_id(tx_world(tx), id) : NULL;
}

struct object *home_room(const struct tx *tx, const struct object *thing)
{
    struct object *home = home_of(tx, thing);
    home = home ? home : thing->environment;
    return !home || is_room(home) ? home : home_room(tx, home);
}

void home_set(struct tx *tx, struct object *thing, struct object *home)
{
    struct object *before = home_of(tx, thing);
    if (before == home)
        return;
    const char *key = tx_format(tx, "%" PRIu64, thing->id);
    if (before) {
        field_set_take(tx, var_of(before, RESIDENTS), key, NIL);
        if (!mapping_count(object_get(before, RESIDENTS)))
            object_set_take(tx, before, RESIDENTS, NIL);
    }
    if (home)
        field_set_int(tx, var_of(home, RESIDENTS), key, (int64_t)thing->id);
    object_set_take(tx, thing, HOME, home ? value_int((int64_t)home->id) : NIL);
}

struct matches home_residents(struct tx *tx, const struct object *home)
{
    struct value ids = mapping_get(home->variables, RESIDENTS);
    struct matches found = {0};
    if (mapping_count(ids))
        found.things = arena_alloc(tx_arena(tx), mapping_count(ids) * sizeof(struct object *));
    MAPPING_EACH (pair, ids) {
        struct object *thing = find_object_by_id(tx_world(tx), (uint64_t)pair->value.integer);
        if (thing && found.things)
            found.things[found.count++] = thing;
    }
    return found;
}

bool has_strayed(const struct object *thing)
{
    uint64_t home = (uint64_t)mapping_int(thing->variables, HOME);
    return home && thing->environment && thing->environment->id != home;
}

bool home_return(struct tx *tx, struct object *thing)
{
    struct object *home = home_of(tx, thing);
    if (!home || !has_strayed(thing))
        return true;
    /* A box may have been put inside what came out of it. */
    for (struct object *outer = home; outer && object_holds(thing, home);
         outer = home_of(tx, outer))
        home_return(tx, outer);
    return carry_stray(tx, thing, home);
}

void home_sort_out(struct tx *tx, struct object *room)
{
    struct matches own = home_residents(tx, room);
    for (size_t i = 0; i < own.count; i++)
        home_return(tx, own.things[i]);
    struct matches present = match_everything(tx, room);
    for (size_t i = 0; i < present.count; i++)
        if (has_strayed(present.things[i]))
            home_return(tx, present.things[i]);
        else
            home_sort_out(tx, present.things[i]);
}

bool thing_go(struct tx *tx, struct object *thing, const char *exit, struct object *room)
{
    const char *arriving = room_exit_arriving(exit);
    act_for_others(tx, arriving ? "$N goes $S." : "$N leaves.",
                   (struct scene){thing, .text = exit});
    if (!carry_stray(tx, thing, room))
        return false;
    act_for_others(tx, arriving ? "$N arrives $S." : "$N arrives.",
                   (struct scene){thing, .text = arriving});
    return true;
}

bool thing_walk(struct tx *tx, struct object *thing, const char *exit)
{
    struct object *from = thing->environment;
    if (!is_ordinary_thing(tx, thing) || !from || !is_room(from))
        return tx_fault(tx, "%s cannot walk: it is not a thing that stands in a room",
                        object_name(tx, thing));
    const char *name = room_exit(from, &exit);
    struct object *room = name && room_exit_is_free(tx, from, exit) ? find_room(tx, name) : NULL;
    return room ? thing_go(tx, thing, exit, room)
                : refuse(tx, "There is no way for %s to go %s.", thing_the(tx, thing), exit);
}
