#include "world/declared.h"
#include "world/room.h"

static void visit(const struct world *world, struct value seen, struct value queue,
                  struct value name)
{
    if (!is_place(find_blueprint(world, value_as_text(name))) ||
        mapping_int(seen, value_as_text(name)))
        return;
    mapping_put_take(seen, name, value_int(1));
    array_push_take(queue, value_retain(name));
}

void check_reach(struct loader *loader)
{
    const struct world *world = loader->world;
    struct value seen = mapping_new(), queue = array_new(), start = string_new(start_room(world));
    visit(world, seen, queue, start);
    for (size_t i = 0; i < array_count(queue); i++) {
        const struct blueprint *room = find_blueprint(world, value_as_text(array_get(queue, i)));
        struct value scripted = blueprint_get(room, "leads_to");
        MAPPING_EACH (pair, blueprint_get(room, "exits"))
            visit(world, seen, queue,
                  pair->value.type == VALUE_MAPPING ? mapping_get(pair->value, "to") : pair->value);
        MAPPING_EACH (pair, mapping_get(mapping_get(world->catalogs, JOINED_CATALOG), room->name))
            visit(world, seen, queue, pair->key);
        for (size_t k = 0; k < array_count(scripted); k++)
            visit(world, seen, queue, array_get(scripted, k));
    }
    /* Without the start room, one line says more than a line for every room. */
    if (!array_count(queue))
        buffer_printf(&loader->findings->problems,
                      "%s.lua: the room where players start is missing, or did not load\n",
                      start_room(world));
    DICT_EACH (entry, &loader->sources) {
        const struct source *source = entry->item;
        const struct blueprint *room = find_blueprint(world, source->name);
        if (array_count(queue) && source->blueprint && is_place(room) &&
            !mapping_int(seen, source->name) && !value_as_int(blueprint_get(room, "unlinked")))
            buffer_printf(&loader->findings->strays,
                          "%s:%d: this room is unreachable: no way leads to it from %s\n",
                          source->file, source->blueprint->line, start_room(world));
    }
    value_release(seen);
    value_release(queue);
    value_release(start);
}
