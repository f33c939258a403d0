/* The keys that a base in Lua declares for whatever inherits it. They become keys like C's. */
#include "builder/private.h"

#include "base/words.h"
#include "core/game.h"
#include "text/reflow.h"
#include "value/notation.h"

#include <inttypes.h>
#include <string.h>

static const struct type {
    const char *name;
    const struct shape *shape;
    bool has_names; /* that may refer to something */
} types[] = {
    {"string", &text_shape, true},    {"word", &word_shape, false},
    {"prose", &prose_shape, false},   {"integer", &integer_shape, false},
    {"count", &count_shape, false},   {"number", &number_shape, false},
    {"boolean", &flag_shape, false},  {"function", &hook_shape, false},
    {"list", &list_shape, true},      {"table", &table_shape, true},
    {"string[]", &texts_shape, true}, {"table<string, string>", &texts_by_name_shape, true},
};

static const struct type *type_named(struct value name)
{
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (strcmp(types[i].name, value_as_text(name)) == 0)
            return &types[i];
    return NULL;
}

static bool is_type(const struct world *world, struct value value)
{
    (void)world;
    return type_named(value) != NULL;
}

static const struct shape type_shape = {
    "one of string, prose, word, integer, count, number, boolean, function, list, table, string[] "
    "and table<string, string>",
    "string", is_type, KEPT_AS_IT_IS};

const struct key key_keys[] = {
    {"type", &type_shape, "What its value must be.", .is_required = true},
    {"default", .type = "any", .help = "What holds where it is left out."},
    {"help", &text_shape, .help = "What it means."},
    {"required", &flag_shape, .help = "It may not be left out."},
    {"refers_to", &text_shape, .help = "What its strings name, which must exist."},
    {"fields", &table_shape, "The keys of each entry of a list.", .type = "table<string, Key>"},
    {"check", &hook_shape, "Judges each heir as it loads, and returns what is wrong.",
     .type = "fun(keys: table, others: table): string?"},
    {"joins", &flag_shape,
     .help = "For `check`: players can go between its room and the rooms that it names."},
    {0},
};

static bool is_named(const struct referent *referent, const char *name)
{
    const char *noun = referent->noun;
    for (; *noun && (*noun == *name || (*noun == ' ' && *name == '_')); noun++)
        name++;
    return !*noun && !*name;
}

const struct referent *referent_named(const struct world *world, const char *name)
{
    DECLARERS_EACH (declarer, world)
        LIST_EACH (referent, declarer->referents)
            if (is_named(*referent, name))
                return *referent;
    return NULL;
}

bool check_refers_to(const struct declaration *declaration, struct value fields)
{
    struct value name = mapping_get(fields, "refers_to");
    if (name.type == VALUE_NIL || referent_named(declared_in(declaration), value_as_text(name)))
        return true;
    struct buffer *nouns = arena_buffer(&declaration->source->loader->arena);
    DECLARERS_EACH (declarer, declared_in(declaration))
        LIST_EACH (referent, declarer->referents)
            buffer_printf(nouns, "%s%s", nouns->length ? ", " : "", (*referent)->noun);
    return complain(declaration, value_as_text(name), "'refers_to' must be one of: %s",
                    buffer_text(nouns));
}

static bool check_name(const struct declaration *declaration, const char *name)
{
    if (!notation_is_name(name) || *name == '_')
        return complain(declaration, name,
                        "'%s' cannot be a key: use letters, digits and _, and start with a letter",
                        name);
    bool is_own =
        mapping_get(mapping_get(declaration->fields, "vars"), name).type != VALUE_NIL ||
        mapping_get(mapping_get(declaration->fields, "functions"), name).type != VALUE_NIL;
    return (!is_own && !key_find(declaration->parent, name) && !is_reserved(declaration, name)) ||
           complain(declaration, name, "the name '%s' is taken, so your key needs another", name);
}

static bool check_type(const struct declaration *declaration, const char *name, struct value fields,
                       const struct key *known)
{
    if (!table_shape.fits(declared_in(declaration), fields))
        return complain(declaration, name, "it must be a table, as in { type = \"string\" }");
    if (!check_shapes(declaration, fields, known) || !check_refers_to(declaration, fields))
        return false;
    const struct type *type = type_named(mapping_get(fields, "type"));
    return !*mapping_text(fields, "refers_to") || type->has_names ||
           complain(declaration, name, "the type %s cannot refer to anything", type->name);
}

static bool check_entry_keys(const struct declaration *declaration, struct value fields)
{
    const struct key known[] = {{"type", &type_shape, .is_required = true},
                                {"help", .shape = &text_shape},
                                {"required", .shape = &flag_shape},
                                {"refers_to", .shape = &text_shape},
                                {0}};
    struct value entry_keys = mapping_get(fields, "fields");
    if (mapping_count(entry_keys) && type_named(mapping_get(fields, "type"))->shape != &list_shape)
        return complain(declaration, NULL, "only the type list can have 'fields'");
    MAPPING_EACH (pair, entry_keys)
        if (!check_type(declaration, value_as_text(pair->key), pair->value, known))
            return false;
    return true;
}

static bool read_key(const struct declaration *declaration, const char *name, struct value fields)
{
    struct declaration here = *declaration;
    here.culprit = here.subject = name;
    if (!check_name(declaration, name) || !check_type(&here, name, fields, key_keys) ||
        !check_entry_keys(&here, fields))
        return false;
    const struct type *type = type_named(mapping_get(fields, "type"));
    struct value fallback = mapping_get(fields, "default");
    if (fallback.type == VALUE_NIL)
        return true;
    if (mapping_int(fields, "required"))
        return complain(&here, name, "it cannot both be required and have a default");
    if (!type->shape->fits(declared_in(declaration), fallback))
        return complain(&here, name, "'default' must be %s", type->shape->words);
    keep_property(declaration, &(struct key){name, .shape = type->shape}, fallback);
    return true;
}

static bool read_keys(const struct declaration *declaration, struct value keys,
                      struct value properties)
{
    (void)properties;
    bool fine = true;
    MAPPING_EACH (pair, keys)
        fine &= read_key(declaration, value_as_text(pair->key), pair->value);
    return fine;
}

/* For the manual. */
static const char *shown_default(struct arena *arena, struct value value)
{
    switch (value.type) {
    case VALUE_NIL:
        return NULL;
    case VALUE_STRING:
        return arena_format(arena, "`%s`", value_as_text(value));
    case VALUE_BOOL:
        return value.integer ? "`true`" : "`false`";
    case VALUE_INT:
        return arena_format(arena, "%" PRId64, value.integer);
    case VALUE_FLOAT:
        return arena_format(arena, "%g", value.real);
    default:
        return "the base's own";
    }
}

static struct key key_of(struct world *world, const struct pair *declared)
{
    struct arena *lasting = &world->game->areas.lasting;
    struct value fields = declared->value;
    return (struct key){
        arena_text(lasting, value_as_text(declared->key)),
        type_named(mapping_get(fields, "type"))->shape,
        arena_text(lasting, reflow(lasting, mapping_text(fields, "help"))),
        .fallback = shown_default(lasting, mapping_get(fields, "default")),
        .refers_to = referent_named(world, mapping_text(fields, "refers_to")),
        .is_required = mapping_int(fields, "required"),
        .is_declared = true,
    };
}

static void install_keys(const struct declaration *declaration, struct value keys)
{
    struct world *world = declared_in(declaration);
    struct arena *lasting = &world->game->areas.lasting;
    MAPPING_EACH (pair, keys) {
        struct value entry_keys = mapping_get(pair->value, "fields");
        struct key *fields = arena_alloc(lasting, (mapping_count(entry_keys) + 1) * sizeof *fields);
        struct base_key *own = arena_alloc(lasting, sizeof *own);
        *own = (struct base_key){key_of(world, pair), fields, mapping_get(pair->value, "check"),
                                 mapping_int(pair->value, "joins")};
        MAPPING_EACH (field, entry_keys)
            *fields++ = key_of(world, field);
        if (own->fields->name || own->check.type != VALUE_NIL)
            own->key.instead = "it is checked as its file loads, so only a declaration can set it";
        key_add(declaration->blueprint, &own->key);
    }
}

static void check_defaults(const struct declaration *declaration, struct value keys)
{
    MAPPING_EACH (pair, keys)
        check_key(declaration, key_find(declaration->blueprint, value_as_text(pair->key)),
                  mapping_get(pair->value, "default"));
}

const struct key base_keys[] = {
    {"keys", &table_shape, "[Keys](libraries.md#keys) for whatever inherits it.",
     "table<string, Key>", .yields = true, .read = read_keys, .install = install_keys,
     .check = check_defaults},
    {"settings", &table_shape, "[Live settings](libraries.md#settings) of its own.",
     "table<string, Setting>", .yields = true, .read = read_settings, .install = install_settings},
    {0},
};
