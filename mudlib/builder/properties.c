/* Checking a room's or a thing's keys, and turning them into its blueprint's properties. */
#include "keys.h"

#include "base/words.h"
#include "combat/combat.h"
#include "std/gear.h"
#include "std/purse.h"
#include "std/rarity.h"
#include "value/notation.h"

#include <string.h>

/* As a complaint says it, and as a type. */
static const struct {
    const char *words, *type;
} shapes[] = {
    [TEXT] = {"a string", "string"},
    [PROSE] = {"a string", "string"},
    [PROSE_OR_HOOK] = {"a string or a function", "string|fun(self: object): string?"},
    [COUNT] = {"a whole number, 0 or more", "integer"},
    [FLAG] = {"true or false", "boolean"},
    [HOOK] = {"a function", NULL},
    [CURRENCY] = {"gold, gems, shells, turns or exp", "Currency"},
    [SLOT] = {"weapon, body, head, shield, cloak or feet",
              "'weapon'|'body'|'head'|'shield'|'cloak'|'feet'"},
    [TIER] = {"common, uncommon, rare, epic or legendary",
              "'common'|'uncommon'|'rare'|'epic'|'legendary'"},
    [SPAN] = {"a number of seconds, or \"week\"", "integer|'week'"},
    [VERB] = {"one word in lower case", "string"},
    [RIGHT] = {"\"title\" or \"pretitle\"", "'title'|'pretitle'"},
    [LIST] = {"a list", NULL},
    [TEXTS] = {"a list of strings", "string[]"},
    [TEXTS_BY_NAME] = {"a table of names and strings", "table<string, string>"},
    [PROSE_BY_NAME] = {"a table of names and strings, or lists of strings",
                       "table<string, string|string[]>"},
    [ACTIONS] = {"a table of lower-case verbs, each with a function or with "
                 "{ help = ..., run = function }",
                 "table<string, Action|{ help: string?, run: Action }>"},
    [VARIABLES] = {"a table of new names and plain values", "table<string, any>"},
    [HOOKS] = {"a table of new names and functions",
               "table<string, fun(self: object, argument: any): any>"},
};

const char *key_type(const struct key *key)
{
    return key->type ? key->type : shapes[key->shape].type;
}

static bool all_are_strings(struct value list)
{
    for (size_t i = 0; i < array_count(list); i++)
        if (array_get(list, i).type != VALUE_STRING)
            return false;
    return list.type == VALUE_ARRAY;
}

static bool is_verb(const char *text)
{
    return *text && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz")];
}

static bool is_new_name(const char *name)
{
    static const char *const built_in[] = {"reset",  "sweep", "extra_look", "odds",
                                           "expire", "meet",  "pounce"};
    for (size_t i = 0; i < COUNT_OF(built_in); i++)
        if (strcmp(name, built_in[i]) == 0)
            return false;
    for (const struct form *form = blueprint_forms; form->name; form++)
        for (const struct key *key = form->keys; key->name; key++)
            if (strcmp(name, key->name) == 0)
                return false;
    return notation_is_name(name) && name[0] != '_';
}

static bool member_fits(enum shape shape, const char *name, struct value value)
{
    switch (shape) {
    case TEXTS_BY_NAME:
        return value.type == VALUE_STRING;
    case PROSE_BY_NAME:
        return value.type == VALUE_STRING || all_are_strings(value);
    case ACTIONS:
        return is_verb(name) &&
               (value.type == VALUE_FUNCTION || mapping_get(value, "run").type == VALUE_FUNCTION);
    case VARIABLES:
        return is_new_name(name) && value_can_be_saved(value, VALUE_DEPTH_LIMIT);
    default:
        return is_new_name(name) && value.type == VALUE_FUNCTION;
    }
}

static bool fits(enum shape shape, struct value value)
{
    enum currency currency;
    switch (shape) {
    case TEXT:
    case PROSE:
        return value.type == VALUE_STRING;
    case PROSE_OR_HOOK:
        return value.type == VALUE_STRING || value.type == VALUE_FUNCTION;
    case COUNT:
        return value.type == VALUE_INT && value.integer >= 0;
    case FLAG:
        return value.type == VALUE_BOOL ||
               (value.type == VALUE_INT && (value.integer == 0 || value.integer == 1));
    case HOOK:
        return value.type == VALUE_FUNCTION;
    case CURRENCY:
        return currency_parse(value_as_text(value), &currency);
    case SLOT:
        return is_slot(value_as_text(value));
    case TIER:
        return rarity_parse(value_as_text(value), &(enum rarity){COMMON});
    case SPAN:
        return value_as_int(value) > 0 || strcmp(value_as_text(value), "week") == 0;
    case VERB:
        return is_verb(value_as_text(value));
    case RIGHT:
        return strcmp(value_as_text(value), "title") == 0 ||
               strcmp(value_as_text(value), "pretitle") == 0;
    case LIST:
        return value.type == VALUE_ARRAY;
    case TEXTS:
        return all_are_strings(value);
    default:
        MAPPING_EACH (pair, value)
            if (!*value_as_text(pair->key) ||
                !member_fits(shape, value_as_text(pair->key), pair->value))
                return false;
        return value.type == VALUE_MAPPING || (value.type == VALUE_ARRAY && !array_count(value));
    }
}

static struct value reflowed(struct arena *arena, struct value value)
{
    if (value.type == VALUE_STRING)
        return string_new(reflow(arena, value_as_text(value)));
    if (value.type != VALUE_ARRAY && value.type != VALUE_MAPPING)
        return value;
    struct value copy = value.type == VALUE_ARRAY ? array_new() : mapping_new();
    for (size_t i = 0; i < array_count(value); i++)
        array_push_take(copy, reflowed(arena, array_get(value, i)));
    MAPPING_EACH (pair, value)
        mapping_put_take(copy, pair->key, reflowed(arena, pair->value));
    return copy;
}

static void add_property(struct arena *arena, struct value properties, const struct key *key,
                         struct value value, const struct blueprint *parent)
{
    if (key->shape == VARIABLES || key->shape == HOOKS) {
        MAPPING_EACH (pair, value)
            mapping_put_take(properties, pair->key, value_retain(pair->value));
    } else if (key->shape == ACTIONS) {
        MAPPING_EACH (pair, value)
            mapping_set_take(
                properties, arena_format(arena, ACTION_PREFIX "%s", value_as_text(pair->key)),
                pair->value.type == VALUE_FUNCTION ? pair->value : mapping_get(pair->value, "run"));
    } else if (key->shape == PROSE_BY_NAME) {
        /* Details and lines add to those that are inherited. */
        struct value merged = mapping_count(value) ? reflowed(arena, value) : mapping_new();
        MAPPING_EACH (pair, blueprint_get(parent, key->name))
            if (mapping_find(merged, pair->key).type == VALUE_NIL)
                mapping_put_take(merged, pair->key, value_retain(pair->value));
        mapping_set_take(properties, key->name, merged);
    } else if (key->shape == FLAG) {
        mapping_set_take(properties, key->name, value_bool(value.integer));
    } else if (strcmp(key->name, "inherit") != 0) {
        bool is_prose = key->shape == PROSE || key->shape == PROSE_OR_HOOK;
        mapping_set_take(properties, key->name,
                         is_prose ? reflowed(arena, value) : value_retain(value));
    }
}

static const struct key *find_key(const struct declaration *declaration, const char *name,
                                  const struct blueprint *parent)
{
    if (strcmp(name, "heart_beat") == 0 && blueprint_inherits(parent, MONSTER_CLASS)) {
        complain(declaration, name, "a monster's heart_beat is its fighting; use a call_out");
        return NULL;
    }
    struct nearest nearest = {.typed = name};
    for (const struct form *form = blueprint_forms; form->name; form++) {
        if (form->only_for && !blueprint_inherits(parent, form->only_for))
            continue;
        for (const struct key *key = form->keys; key->name; key++) {
            if (strcmp(name, key->name) == 0)
                return key;
            nearest_offer(&nearest, key->name);
        }
    }
    if (declaration->kind == DECLARE_MACHINE)
        for (const struct key *key = machine_keys; key->name; key++)
            nearest_offer(&nearest, key->name);
    complain_of_key(declaration, name, nearest.best);
    return NULL;
}

static struct value inherited(struct value properties, const struct blueprint *parent,
                              const char *name)
{
    struct value own = mapping_get(properties, name);
    return own.type != VALUE_NIL ? own : blueprint_get(parent, name);
}

struct value properties_from(const struct declaration *declaration, const struct blueprint *parent)
{
    struct value properties = mapping_new();
    bool fine = !array_count(declaration->fields) || complain_of_key(declaration, "", NULL);
    MAPPING_EACH (pair, declaration->fields) {
        const struct key *key = find_key(declaration, value_as_text(pair->key), parent);
        struct value value = pair->value;
        /* `light` is a count, but all that matters is whether there is any. */
        if (key && value.type == VALUE_BOOL && strcmp(key->name, "light") == 0)
            value = value_int(value.integer);
        if (key && fits(key->shape, value))
            add_property(&declaration->source->loader->arena, properties, key, value, parent);
        else
            fine = key && complain(declaration, key->name, "'%s' must be %s", key->name,
                                   shapes[key->shape].words);
    }
    /* Both would keep their deadline in `expires`, and dousing the one would stop the other. */
    if (fine && inherited(properties, parent, "fuel").type != VALUE_NIL &&
        inherited(properties, parent, "lasts").type != VALUE_NIL)
        fine = complain(declaration, "fuel", "a thing cannot have both 'fuel' and 'lasts'");
    if (fine)
        return properties;
    value_release(properties);
    return NIL;
}
