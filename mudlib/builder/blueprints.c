/* Installing rooms, things and prizes, and checking what they refer to. */
#include "keys.h"

#include "base/words.h"
#include "combat/combat.h"
#include "loot/loot.h"
#include "prize/prize.h"
#include "rules/draw.h"
#include "std/command.h"
#include "std/room.h"
#include "std/thing.h"
#include "trade/trade.h"

#include <inttypes.h>
#include <string.h>

static bool run_action(struct tx *tx, const struct order *order)
{
    const char *text = order_text(order, "text");
    struct value args[] = {object_value(order->actor),
                           tx_hold_take(tx, string_new(text ? text : ""))};
    struct call call = {.self = order->self, .args = args, .count = COUNT_OF(args)};
    return object_call(tx, tx_format(tx, ACTION_PREFIX "%s", order->command->name), &call);
}

void add_actions(struct world *world, struct blueprint *blueprint, struct value actions)
{
    struct arena *lasting = &world->game->areas.lasting;
    MAPPING_EACH (pair, actions) {
        const char *help = mapping_text(pair->value, "help");
        struct command *command = arena_alloc(lasting, sizeof *command);
        *command = (struct command){
            .name = arena_text(lasting, value_as_text(pair->key)),
            .syntax = "[text...]",
            .help = *help ? arena_text(lasting, reflow(lasting, help)) : NULL,
            .run = run_action,
        };
        add_action(world, blueprint, command->name, command);
    }
}

static struct blueprint *find_parent(const struct declaration *declaration)
{
    struct loader *loader = declaration->source->loader;
    bool is_a_room = declaration->kind == DECLARE_ROOM;
    const char *name = mapping_text(declaration->fields, "inherit");
    if (!*name)
        name = is_a_room                              ? room_class.name
               : declaration->kind == DECLARE_MONSTER ? MONSTER_CLASS
                                                      : thing_class.name;
    const struct source *source = dict_get(&loader->sources, name);
    if (source && source->blueprint && source->blueprint->progress == UNDER_WAY) {
        complain(declaration, "inherit", "inheriting '%s' goes round in a ring", name);
        return NULL;
    }
    if (source && source->blueprint)
        install_blueprint(source->blueprint);
    struct blueprint *parent = find_blueprint(loader->world, name);
    if (!parent)
        complain(declaration, "inherit",
                 source ? "it inherits '%s', which did not load"
                        : "there is no blueprint '%s' to inherit",
                 name);
    else if (is_a_room ? !blueprint_inherits(parent, room_class.name) : !is_clonable(parent))
        complain(declaration, "inherit", "'%s' is not a %s", name, is_a_room ? "room" : "thing");
    else
        return parent;
    return NULL;
}

static bool define(const struct declaration *declaration)
{
    struct world *world = declaration->source->loader->world;
    const char *name = declaration->source->name;
    struct value prizes = world_catalog(world, PRIZE_CATALOG);
    bool is_prize = declaration->kind == DECLARE_PRIZE;
    if (find_blueprint(world, name))
        return complain(declaration, NULL, "the name '%s' is the game's own", name);
    if (is_prize && !draw_name_is_valid(declaration->name))
        return complain(
            declaration, NULL,
            "a prize's id is lower-case letters, digits and hyphens, and starts with a letter");
    if (is_prize && prize_exists(world, declaration->name))
        return complain(declaration, NULL, "the prize '%s' is also declared in %s.lua",
                        declaration->name, mapping_text(prizes, declaration->name));
    struct value numbers = world_catalog(world, NUMBER_CATALOG),
                 id = mapping_get(declaration->fields, "id");
    const char *number =
        arena_format(&declaration->source->loader->arena, "%" PRId64, value_as_int(id));
    struct blueprint *parent = find_parent(declaration);
    if (id.type == VALUE_INT && *mapping_text(numbers, number))
        return complain(declaration, "id", "the id %s is also declared in %s.lua", number,
                        mapping_text(numbers, number));
    struct value properties = parent ? properties_from(declaration, parent) : NIL;
    if (properties.type == VALUE_NIL)
        return false;
    add_actions(world, blueprint_define_take(world, name, parent, properties),
                mapping_get(declaration->fields, "actions"));
    if (id.type == VALUE_INT)
        mapping_set_take(numbers, number, string_new(name));
    if (is_prize)
        mapping_set_take(prizes, declaration->name, string_new(name));
    return true;
}

bool install_blueprint(struct declaration *declaration)
{
    if (declaration->progress == WAITING && !declaration->source->is_spoiled) {
        declaration->progress = UNDER_WAY;
        declaration->progress = define(declaration) ? INSTALLED : FAILED;
        declaration->source->is_spoiled = declaration->progress == FAILED;
    }
    return declaration->progress == INSTALLED;
}

static void check_thing(const struct declaration *declaration, struct value name)
{
    if (name.type == VALUE_STRING &&
        !is_clonable(find_blueprint(declaration->source->loader->world, value_as_text(name))))
        complain(declaration, value_as_text(name), "there is no thing '%s'", value_as_text(name));
}

static void check_table(const struct declaration *declaration, struct value name)
{
    if (name.type == VALUE_STRING &&
        !loot_find(declaration->source->loader->world, value_as_text(name)))
        complain(declaration, value_as_text(name), "there is no loot table '%s'",
                 value_as_text(name));
}

static void check_room(const struct declaration *declaration, struct value name)
{
    if (!is_place(find_blueprint(declaration->source->loader->world, value_as_text(name))))
        complain(declaration, value_as_text(name), "there is no room '%s'", value_as_text(name));
}

/* A blueprint that a hook names outright would otherwise be missed until a player met it. */
static void check_cloning(const struct declaration *declaration)
{
    static const char call[] = "clone_object(\"";
    for (const char *at = declaration->source->text; (at = strstr(at, call));) {
        at += strlen(call);
        size_t length = strcspn(at, "\"\n");
        struct value name = string_new_bytes(at, length);
        if (at[length] == '"' && at[length + 1] == ',')
            check_thing(declaration, name);
        value_release(name);
    }
}

static void check_stock(const struct declaration *declaration, struct value stock)
{
    for (size_t i = 0; i < array_count(stock); i++) {
        struct offer offer;
        struct error error;
        if (check_fields(declaration, array_get(stock, i), offer_keys) &&
            !offer_read(declaration->source->loader->world, array_get(stock, i), &offer, &error))
            complain(declaration, "stock", "%s", error.text);
    }
}

void check_references(const struct declaration *declaration)
{
    struct value fields = declaration->fields, contents = mapping_get(fields, "contents");
    MAPPING_EACH (pair, mapping_get(fields, "exits")) {
        const char *exit = value_as_text(pair->key), *room = value_as_text(pair->value);
        if (exit[strspn(exit, "abcdefghijklmnopqrstuvwxyz")] ||
            (is_direction(exit) && strlen(exit) <= 2 && strcmp(exit, "up") != 0))
            complain(declaration, exit, "the exit '%s' must be one whole word in lower case", exit);
        else if (!is_place(find_blueprint(declaration->source->loader->world, room)))
            complain(declaration, room, "the exit '%s' leads to '%s', which is not a room", exit,
                     room);
    }
    for (size_t i = 0; i < array_count(contents); i++)
        check_thing(declaration, array_get(contents, i));
    check_thing(declaration, mapping_get(fields, "signpost"));
    MAPPING_EACH (pair, mapping_get(fields, "boxes"))
        check_table(declaration, pair->value);
    check_table(declaration, mapping_get(fields, "bonus"));
    check_table(declaration, mapping_get(fields, "loot"));
    check_table(declaration, mapping_get(fields, "hunting"));
    check_thing(declaration, mapping_get(fields, "like"));
    check_stock(declaration, mapping_get(fields, "stock"));
    for (size_t i = 0; i < array_count(mapping_get(fields, "leads_to")); i++)
        check_room(declaration, array_get(mapping_get(fields, "leads_to"), i));
    check_table(declaration, mapping_get(fields, "yields"));
    check_thing(declaration, mapping_get(fields, "ammunition"));
    check_cloning(declaration);
}

void mark_ammunition(const struct declaration *declaration)
{
    struct blueprint *used = find_blueprint(declaration->source->loader->world,
                                            mapping_text(declaration->fields, "ammunition"));
    if (used && !used->native)
        mapping_set_take(used->properties, "is_ammunition", value_int(1));
}
