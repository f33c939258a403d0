/* Gachapon machines: a table made of their own items and the global ones, and a thing to stand in a
 * room. */
#include "keys.h"

#include "gachapon/gachapon.h"

#include <string.h>

bool prepare_globals(struct declaration *declaration)
{
    struct loader *loader = declaration->source->loader;
    if (!check_fields(declaration, declaration->fields, no_keys) ||
        !read_entries(declaration, declaration->fields, arena_buffer(&loader->arena)))
        return false;
    for (size_t i = 0; i < array_count(declaration->fields); i++) {
        /* In one form, so that a modifier always finds `id` and `weight`. */
        struct value entry = array_get(declaration->fields, i),
                     item = value_unshare(entry.type == VALUE_MAPPING ? entry : NIL);
        mapping_put_take(item, value_int(1), NIL);
        mapping_set_take(item, "id", value_retain(entry_id(entry)));
        if (mapping_get(item, "weight").type == VALUE_NIL)
            mapping_set_take(item, "weight", value_int(1));
        array_push_take(loader->globals, item);
    }
    return true;
}

/* Gives the item as the function left it; NIL to discard it. */
static bool call_modifier(const struct declaration *declaration, struct value function,
                          struct value *item)
{
    struct loader *loader = declaration->source->loader;
    struct tx *tx = tx_begin(loader->world);
    struct value changed, answer;
    if (script_call_on_copy(tx, function, *item, &changed, &answer) && answer.type != VALUE_NIL &&
        answer.type != VALUE_INT && answer.type != VALUE_FLOAT)
        complain(declaration, MODIFIER, MODIFIER " must return item_keep or item_discard");
    else if (tx_is_doomed(tx))
        complain(declaration, MODIFIER, MODIFIER " failed: %s", tx_reason(tx));
    else
        array_push_take(loader->held, *item = value_retain(changed));
    bool fine = !tx_is_doomed(tx) && (answer.type == VALUE_NIL || answer.type == VALUE_INT ||
                                      answer.type == VALUE_FLOAT);
    if (fine && answer.type != VALUE_NIL)
        *item = NIL;
    /* Whatever else it did is undone. */
    refuse(tx, "only its answer is wanted");
    tx_excuse_fault(tx);
    tx_end(tx);
    return fine;
}

static bool add_globals(const struct declaration *declaration, struct buffer *entries)
{
    struct value globals = declaration->source->loader->globals,
                 modifier = mapping_get(declaration->fields, MODIFIER);
    /* The globals were sound as declared, so any fault in one now is the modifier's. */
    struct declaration modified = *declaration;
    modified.culprit = MODIFIER;
    int64_t factor = WEIGHT_UNIT;
    if (modifier.type != VALUE_NIL && modifier.type != VALUE_FUNCTION &&
        !read_decimal(declaration, MODIFIER, MODIFIER, modifier, &factor))
        return false;
    for (size_t i = 0; i < array_count(globals); i++) {
        struct value item = array_get(globals, i);
        struct loot_entry entry = {0};
        if (modifier.type == VALUE_FUNCTION && !call_modifier(declaration, modifier, &item))
            return false;
        if (item.type == VALUE_NIL)
            continue;
        if (!read_entry(&modified, item, &entry))
            return false;
        uint128 exact = entry.weight * (uint128)factor;
        entry.weight = (exact + WEIGHT_UNIT / 2) / WEIGHT_UNIT;
        if (exact && (!entry.weight || entry.weight > (uint128)WEIGHT_UNIT * WEIGHT_UNIT))
            return complain(declaration, MODIFIER,
                            MODIFIER " makes the weight of '%s' too %s to keep", entry.id,
                            entry.weight ? "large" : "small");
        if (entry.weight)
            buffer_add(entries, &entry, sizeof entry);
    }
    return true;
}

/* All but the machine's own keys are a thing's. */
static struct value thing_properties(const struct declaration *declaration,
                                     const struct blueprint *parent)
{
    struct declaration rest = *declaration;
    rest.fields =
        value_unshare(declaration->fields.type == VALUE_MAPPING ? declaration->fields : NIL);
    for (const struct key *own = machine_keys; own->name; own++)
        mapping_set_take(rest.fields, own->name, NIL);
    struct value properties = properties_from(&rest, parent);
    value_release(rest.fields);
    return properties;
}

static bool is_taken(const struct loader *loader, const char *name)
{
    return find_blueprint(loader->world, name) || dict_get(&loader->machines, name);
}

/* A file's first blueprint has the file's name. NULL after a complaint. */
static const char *claim_name(struct declaration *declaration)
{
    struct loader *loader = declaration->source->loader;
    const char *name = declaration->source->name;
    struct value given = mapping_get(declaration->fields, "name");
    if (given.type != VALUE_NIL && !*value_as_text(given)) {
        complain(declaration, "name", "'name' must be a string with something in it");
        return NULL;
    }
    const struct declaration *first = dict_get(&loader->machines, name);
    if (is_taken(loader, name))
        name = arena_format(&loader->arena, "%s/%s", name, declaration->name);
    if (is_taken(loader, name) || (first && strcmp(first->name, declaration->name) == 0)) {
        complain(declaration, "name", "the machine '%s' is declared twice", declaration->name);
        return NULL;
    }
    dict_set(&loader->machines, name, declaration);
    return name;
}

bool prepare_machine(struct declaration *declaration)
{
    struct loader *loader = declaration->source->loader;
    struct world *world = loader->world;
    const char *name = declaration->machine = claim_name(declaration);
    declaration->table = NULL;
    if (!name)
        return false;
    struct blueprint *parent = find_blueprint(world, MACHINE_CLASS);
    struct value properties = thing_properties(declaration, parent),
                 items = mapping_get(declaration->fields, "items");
    if (properties.type == VALUE_NIL)
        return false;
    array_push_take(loader->held, properties);
    if (items.type != VALUE_NIL && items.type != VALUE_ARRAY)
        return complain(declaration, "items", "'items' must be a list, with no gaps and no keys");

    struct value token = mapping_get(declaration->fields, "gachItem"),
                 stock = string_new(STOCK_TOKEN);
    array_push_take(loader->held, stock);
    const char *token_name = resolve_id(declaration, token.type == VALUE_NIL ? stock : token);
    struct buffer *entries = arena_buffer(&loader->arena);
    if (token_name && read_entries(declaration, items, entries) &&
        add_globals(declaration, entries))
        declaration->table =
            make_table(declaration, arena_format(&loader->arena, "machine %s", name), entries);
    if (!declaration->table)
        return false;
    mapping_set_take(properties, "table", string_new(declaration->table->name));
    mapping_set_take(properties, "token", string_new(token_name));
    declaration->properties = properties;
    return true;
}

void define_machine(const struct declaration *declaration)
{
    struct world *world = declaration->source->loader->world;
    loot_register(world, declaration->table);
    add_actions(world,
                blueprint_define_take(world, declaration->machine,
                                      find_blueprint(world, MACHINE_CLASS),
                                      value_retain(declaration->properties)),
                mapping_get(declaration->fields, "actions"));
}
