/* Checking a declared set, and telling each piece's blueprint of it. */
#include "combat/private.h"

#include "world/thing.h"

static const struct key set_keys[] = {
    {"pieces", .type = "string[]", .help = "The things in the set.", .is_required = true},
    {"bonuses", .type = "table<integer, Bonus>", .help = "By the number of pieces in use.",
     .is_required = true},
    {0},
};

static const struct key bonus_keys[] = {
    {"damage", .type = "integer", .help = "Added to the attack."},
    {"armour", .type = "integer", .help = "Added to the armour."},
    {"keen", .type = "integer", .help = "Added to the % chance of double damage."},
    {"leech", .type = "integer", .help = "Added to the % of damage that heals."},
    {"thorns", .type = "integer", .help = "Added to the damage to whoever hits."},
    {0},
};

const struct form set_forms[] = {{"ItemSet", .keys = set_keys}, {"Bonus", .keys = bonus_keys}, {0}};

static bool read_steps(const struct declaration *declaration, size_t pieces, struct value steps)
{
    struct value bonuses = mapping_get(declaration->fields, "bonuses");
    for (size_t count = 1; count <= pieces; count++) {
        struct value bonus = list_item(bonuses, count - 1);
        if (bonus.type == VALUE_NIL)
            continue;
        if (!check_fields(declaration, bonus, bonus_keys))
            return false;
        bool fine = mapping_count(bonus) > 0;
        MAPPING_EACH (pair, bonus)
            fine &= pair->key.type == VALUE_STRING && value_as_int(pair->value) > 0;
        if (!fine)
            return complain(
                declaration, "bonuses",
                "the bonus for %zu pieces must be figures above 0, as in { armour = 1 }", count);
        array_push_take(steps, value_unshare(bonus));
        mapping_set_take(array_get(steps, array_count(steps) - 1), "pieces",
                         value_int((int64_t)count));
    }
    return (array_count(steps) &&
            array_count(steps) == array_count(bonuses) + mapping_count(bonuses)) ||
           complain(declaration, "bonuses",
                    "bonuses go by a number of pieces from 1 to %zu, as in [2] = { armour = 1 }",
                    pieces);
}

bool install_set(struct declaration *declaration)
{
    struct loader *loader = declaration->source->loader;
    struct value pieces = mapping_get(declaration->fields, "pieces"), set = mapping_new(),
                 seen = mapping_new();
    array_push_take(loader->held, set);
    array_push_take(loader->held, seen);
    mapping_set_take(set, "name", string_new(declaration->name));
    mapping_set_take(set, "pieces", value_retain(pieces));
    mapping_set_take(set, "steps", array_new());
    if (!check_fields(declaration, declaration->fields, set_keys))
        return false;
    for (size_t i = 0; i < array_count(pieces); i++) {
        const char *name = value_as_text(array_get(pieces, i));
        const struct blueprint *piece = find_blueprint(loader->world, name);
        if (!is_clonable(piece))
            return complain(declaration, name, "there is no thing '%s'", name);
        if (mapping_int(seen, name) || mapping_get(piece->properties, "set").type != VALUE_NIL)
            return complain(declaration, name, "'%s' is in a set already", name);
        mapping_set_take(seen, name, value_int(1));
    }
    if (!read_steps(declaration, array_count(pieces), mapping_get(set, "steps")))
        return false;
    for (size_t i = 0; i < array_count(pieces); i++) {
        struct value properties =
            find_blueprint(loader->world, value_as_text(array_get(pieces, i)))->properties;
        mapping_set_take(properties, "set", value_retain(set));
        mapping_set_take(properties, "piece", value_retain(array_get(pieces, i)));
    }
    return true;
}
