/* Making a file's blueprint, and checking what it refers to. */
#include "builder/private.h"

#include "core/player.h"

#include <string.h>

static const struct blueprint *root_of(const struct blueprint *blueprint)
{
    return blueprint->parent ? root_of(blueprint->parent) : blueprint;
}

static struct blueprint *find_parent(const struct declaration *declaration)
{
    struct loader *loader = declaration->source->loader;
    const char *name = mapping_text(declaration->fields, "inherit");
    name = *name ? name : declaration->declarer->base;
    const struct source *source = loader_use(loader, name);
    if (source && source->blueprint && source->blueprint->progress == UNDER_WAY) {
        complain(declaration, "inherit", "inheriting '%s' goes round in a ring", name);
        return NULL;
    }
    if (source && source->blueprint)
        install_blueprint(source->blueprint);

    struct blueprint *parent = find_blueprint(loader->world, name);
    const struct blueprint *root =
        root_of(find_blueprint(loader->world, declaration->declarer->base));
    if (!parent)
        complain(declaration, "inherit",
                 source ? "it inherits '%s', which did not load"
                        : "there is no blueprint '%s' to inherit",
                 name);
    else if (root_of(parent) != root || parent->native == &player_class)
        complain(declaration, "inherit", "'%s' is not a %s", name, strchr(root->name, '/') + 1);
    else
        return parent;
    return NULL;
}

void define_blueprint(struct declaration *declaration, const char *name)
{
    declaration->blueprint = blueprint_define_take(
        declared_in(declaration), name, declaration->parent, value_retain(declaration->properties));
    MAPPING_EACH (pair, declaration->fields) {
        const struct key *key = key_find(declaration->parent, value_as_text(pair->key));
        if (key && key->install)
            key->install(declaration, pair->value);
    }
}

static bool define(struct declaration *declaration)
{
    const struct declarer *declarer = declaration->declarer;
    const char *name = declaration->source->name;
    if (find_blueprint(declared_in(declaration), name))
        return complain(declaration, NULL, "the name '%s' is the game's own", name);
    declaration->parent = find_parent(declaration);
    if (!declaration->parent || (declarer->prepare && !declarer->prepare(declaration)) ||
        !read_properties(declaration, NULL))
        return false;
    define_blueprint(declaration, name);
    return !declarer->install || declarer->install(declaration);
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

static void check_names(const struct declaration *declaration, const struct referent *referent,
                        struct value names)
{
    if (names.type == VALUE_STRING)
        check_reference(declaration, referent, value_as_text(names));
    for (size_t i = 0; i < array_count(names); i++)
        check_names(declaration, referent, array_get(names, i));
    MAPPING_EACH (pair, names)
        check_names(declaration, referent, pair->value);
}

void check_key(const struct declaration *declaration, const struct key *key, struct value value)
{
    if (key && key->refers_to)
        check_names(declaration, key->refers_to, value);
    if (key && key->check && value.type != VALUE_NIL)
        key->check(declaration, value);
}

void check_references(const struct declaration *declaration)
{
    MAPPING_EACH (pair, declaration->fields)
        check_key(declaration, key_find(declaration->parent, value_as_text(pair->key)),
                  pair->value);
    check_heir_references(declaration);
}
