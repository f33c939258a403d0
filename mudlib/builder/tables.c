/* Turning a declared loot table into the form that is rolled. */
#include "private.h"

#include "loot/loot.h"
#include "std/thing.h"

#include <math.h>

enum { WEIGHT_LIMIT = 1000000000, QUANTITY_LIMIT = 10000 };

/* A table's first position, whether or not the table also has keys. */
static struct value first_of(struct value entry)
{
    return entry.type == VALUE_ARRAY ? array_get(entry, 0) : mapping_find(entry, value_int(1));
}

static bool read_weight(const struct declaration *declaration, size_t number, struct value weight,
                        struct value out)
{
    double real = weight.type == VALUE_FLOAT ? weight.real
                  : weight.type == VALUE_INT ? (double)weight.integer
                                             : NAN;
    if (weight.type == VALUE_NIL)
        real = 1;
    if (!(real >= 0 && real <= WEIGHT_LIMIT))
        return complain(declaration, NULL, "the weight of entry %zu must be a number from 0 to %d",
                        number, WEIGHT_LIMIT);
    int64_t units = (int64_t)real * WEIGHT_UNIT + llround((real - floor(real)) * WEIGHT_UNIT);
    if (real > 0 && !units)
        return complain(declaration, NULL,
                        "the weight of entry %zu is too small: nine decimal places are kept",
                        number);
    mapping_set_take(out, "weight", value_int(units));
    return true;
}

static bool read_quantity(const struct declaration *declaration, size_t number, struct value qty,
                          struct value out)
{
    static const char *const keys[] = {"minimum", "maximum", NULL};
    struct value low = qty.type == VALUE_MAPPING ? mapping_get(qty, "minimum") : qty;
    struct value high = qty.type == VALUE_MAPPING ? mapping_get(qty, "maximum") : qty;
    int64_t minimum = low.type == VALUE_NIL ? 1 : value_as_int(low),
            maximum = high.type == VALUE_NIL ? minimum : value_as_int(high);
    if (!check_keys(declaration, qty, keys))
        return false;
    if (minimum < 1 || maximum < minimum || maximum > QUANTITY_LIMIT)
        return complain(declaration, NULL,
                        "the qty of entry %zu must be whole numbers from 1 to %d, with the minimum "
                        "not above the maximum",
                        number, QUANTITY_LIMIT);
    mapping_set_take(out, "minimum", value_int(minimum));
    mapping_set_take(out, "maximum", value_int(maximum));
    return true;
}

static bool read_nested(const struct declaration *declaration, const char *name, struct value out)
{
    struct declaration *nested = dict_get(&declaration->source->loader->tables, name);
    if (!nested)
        return complain(declaration, name, "there is no loot table '%s'", name);
    if (nested->progress == UNDER_WAY)
        return complain(declaration, name, "the tables '%s' and '%s' include each other",
                        declaration->name, name);
    mapping_set_take(out, "table", string_new(name));
    return install_table(nested) ||
           complain(declaration, name, "it includes the table '%s', which did not load", name);
}

static bool read_entry(const struct declaration *declaration, size_t number, struct value entry,
                       struct value out)
{
    static const char *const keys[] = {"id", "weight", "qty", "table", "nothing", NULL};
    if (!check_keys(declaration, entry, keys) ||
        !read_weight(declaration, number, mapping_get(entry, "weight"), out))
        return false;
    const char *id = value_as_text(entry.type == VALUE_STRING ? entry : first_of(entry)),
               *table = mapping_text(entry, "table");
    id = *id ? id : mapping_text(entry, "id");
    if ((*id != '\0') + (*table != '\0') + (mapping_int(entry, "nothing") != 0) != 1)
        return complain(
            declaration, NULL,
            "entry %zu must have exactly one of: a blueprint, table = NAME, nothing = true",
            number);
    if (!*id && mapping_get(entry, "qty").type != VALUE_NIL)
        return complain(declaration, NULL,
                        "entry %zu cannot have a qty, since it names no blueprint", number);
    if (!*id)
        return !*table || read_nested(declaration, table, out);
    if (!is_clonable(find_blueprint(declaration->source->loader->world, id)))
        return complain(declaration, id, "there is no thing '%s'", id);
    mapping_set_take(out, "id", string_new(id));
    return read_quantity(declaration, number, mapping_get(entry, "qty"), out);
}

static bool read_table(const struct declaration *declaration, struct value entries)
{
    static const char *const no_keys[] = {NULL};
    if (!check_keys(declaration, declaration->fields, no_keys))
        return false;
    for (size_t i = 0; i < array_count(declaration->fields); i++) {
        struct value entry = mapping_new();
        array_push_take(declaration->source->loader->held, entry);
        if (!read_entry(declaration, i + 1, array_get(declaration->fields, i), entry))
            return false;
        if (mapping_int(entry, "weight"))
            array_push_take(entries, value_retain(entry));
    }
    return array_count(entries) ||
           complain(declaration, NULL, "the table '%s' has no entry with a weight above 0",
                    declaration->name);
}

bool install_table(struct declaration *declaration)
{
    if (declaration->progress != WAITING)
        return declaration->progress == INSTALLED;
    struct value entries = array_new();
    declaration->progress = UNDER_WAY;
    declaration->progress = read_table(declaration, entries) ? INSTALLED : FAILED;
    if (declaration->progress == INSTALLED)
        mapping_set_take(world_catalog(declaration->source->loader->world, LOOT_CATALOG),
                         declaration->name, value_retain(entries));
    value_release(entries);
    return declaration->progress == INSTALLED;
}
