#include "economy/loot_declared.h"

#include "core/game.h"
#include "economy/pick.h"
#include "world/thing.h"

#include <inttypes.h>
#include <math.h>

enum { WEIGHT_LIMIT = 1000000000, QUANTITY_LIMIT = 10000 };

static const struct key table_keys[] = {
    {"pity", .type = "Pity", .help = "Bad-luck protection for the rare entries."},
    {"title", .type = "string", .help = "The heading that `odds` gives it."},
    {0},
};

static const struct key entry_keys[] = {
    {"id", .type = "string|integer", .help = "A thing's path or number; it may stand first, bare."},
    {"weight", .type = "number", .help = "Its relative chance; 1 by default."},
    {"qty", .type = "integer|Quantity", .help = "How many; 1 by default."},
    {"rare", .type = "boolean", .help = "It is what `pity` works towards."},
    {"table", .type = "string", .help = "In place of an id: another table to roll."},
    {"nothing", .type = "boolean", .help = "In place of an id: no result."},
    {"value", .type = "any", .help = "In place of an id: what `pick` returns."},
    {"to", .type = "integer", .help = "It is any whole number from `value` to this, all alike."},
    {"label", .type = "string", .help = "What `odds` calls the value; a table needs one."},
    {0},
};

static const struct key quantity_keys[] = {
    {"minimum", .type = "integer", .help = "The fewest; 1 by default."},
    {"maximum", .type = "integer", .help = "The most; the thing's `stack` by default."},
    {0},
};

static bool prepare_table(struct declaration *declaration);

bool read_decimal(const struct declaration *declaration, const char *near, const char *what,
                  struct value number, int64_t *units)
{
    double real = number.type == VALUE_FLOAT ? number.real
                  : number.type == VALUE_INT ? (double)number.integer
                                             : NAN;
    if (!(real >= 0 && real <= WEIGHT_LIMIT))
        return complain(declaration, near, "%s must be a number from 0 to %d, and it is %s", what,
                        WEIGHT_LIMIT,
                        real < 0      ? "negative"
                        : isinf(real) ? "infinite"
                        : real > 0    ? "too large"
                                      : "not a number");
    *units = (int64_t)real * WEIGHT_UNIT + llround((real - floor(real)) * WEIGHT_UNIT);
    return real == 0 || *units ||
           complain(declaration, near, "%s is too small to keep in nine decimal places", what);
}

struct value entry_id(struct value entry)
{
    if (entry.type == VALUE_STRING || entry.type == VALUE_INT)
        return entry;
    return list_item(entry, 0).type != VALUE_NIL ? list_item(entry, 0) : mapping_get(entry, "id");
}

static const char *id_text(struct arena *arena, struct value id)
{
    return id.type == VALUE_INT ? arena_format(arena, "%" PRId64, id.integer) : value_as_text(id);
}

const char *resolve_id(const struct declaration *declaration, struct value id)
{
    struct loader *loader = declaration->source->loader;
    const char *text = id_text(&loader->arena, id);
    const char *name = id.type == VALUE_INT && !loader->is_alone
                           ? mapping_text(world_catalog(loader->world, NUMBER_CATALOG), text)
                           : text;
    if (loader->is_alone ? *name : is_clonable(find_blueprint(loader->world, name)))
        return arena_text(&loader->world->game->areas.lasting, name);
    complain(declaration, text,
             id.type == VALUE_INT ? "unknown id %s: no thing declares that number"
                                  : "unknown id: there is no thing '%s'",
             text);
    return NULL;
}

/* The word by which an entry is found in the file, and named in a complaint. */
static const char *entry_word(struct arena *arena, struct value entry)
{
    const char *table = mapping_text(entry, "table");
    if (mapping_get(entry, "value").type != VALUE_NIL)
        return "value";
    return entry_id(entry).type != VALUE_NIL ? id_text(arena, entry_id(entry))
           : *table                          ? table
                                             : "nothing";
}

bool check_all_keyed(const struct declaration *declaration, const char *near, struct value fields,
                     const struct key *known)
{
    if (list_item(fields, 0).type != VALUE_NIL)
        return complain(declaration, near, "a value here has no key; write %s = value",
                        known->name);
    return check_fields(declaration, fields, known);
}

static bool read_quantity(const struct declaration *declaration, const char *near, struct value qty,
                          struct loot_entry *out)
{
    const struct loader *loader = declaration->source->loader;
    bool is_range = qty.type == VALUE_MAPPING || (qty.type == VALUE_ARRAY && !array_count(qty));
    struct value low = is_range ? mapping_get(qty, "minimum") : qty,
                 high = is_range ? mapping_get(qty, "maximum") : qty;
    if (!check_all_keyed(declaration, near, qty, quantity_keys))
        return false;
    out->minimum = low.type == VALUE_NIL ? 1 : value_as_int(low);
    /* A file that is read alone has no stack sizes, and its odds do not depend on them. */
    int64_t stack = !is_range || loader->is_alone
                        ? out->minimum
                        : stack_size(find_blueprint(loader->world, out->id));
    out->maximum = high.type == VALUE_NIL ? stack : value_as_int(high);
    if (out->minimum < 1 || out->maximum < 1 || out->maximum > QUANTITY_LIMIT)
        return complain(declaration, near, "the qty of '%s' must be whole numbers from 1 to %d",
                        near, QUANTITY_LIMIT);
    return out->minimum <= out->maximum ||
           complain(declaration, near,
                    "the qty of '%s' has a minimum, %" PRId64 ", above its maximum, %" PRId64, near,
                    out->minimum, out->maximum);
}

static bool read_nested(const struct declaration *declaration, const char *name,
                        struct loot_entry *out)
{
    struct loader *loader = declaration->source->loader;
    struct declaration *nested = loader_find(loader, "loot_table", name);
    if (!nested)
        return complain(declaration, name, "there is no loot table '%s'", name);
    if (nested->progress == UNDER_WAY)
        return complain(declaration, name, "the tables '%s' and '%s' include each other",
                        declaration->name, name);
    bool is_too_deep = loader->depth > LOOT_NESTING_LIMIT;
    if (!is_too_deep && !prepare_table(nested))
        return complain(declaration, name, "it includes the table '%s', which did not load", name);
    out->nested = nested->made;
    if (is_too_deep || out->nested->depth >= LOOT_NESTING_LIMIT)
        return complain(declaration, name, "tables are nested too deep (the limit is %d)",
                        LOOT_NESTING_LIMIT);
    return !out->nested->has_pity ||
           complain(declaration, name, "the table '%s' has pity, so it cannot be nested", name);
}

bool read_entry(const struct declaration *declaration, struct value entry, struct loot_entry *out)
{
    struct arena *arena = &declaration->source->loader->arena;
    struct value id = entry_id(entry), weight = mapping_get(entry, "weight");
    const char *table = mapping_text(entry, "table");
    const char *near = entry_word(arena, entry);
    int64_t units = WEIGHT_UNIT;
    if (!check_fields(declaration, entry, entry_keys) ||
        (weight.type != VALUE_NIL &&
         !read_decimal(declaration, near, arena_format(arena, "the weight of '%s'", near), weight,
                       &units)))
        return false;
    struct value rare = mapping_get(entry, "rare");
    if (rare.type != VALUE_NIL && rare.type != VALUE_BOOL && rare.type != VALUE_INT)
        return complain(declaration, near, "'rare' must be true or false");
    *out = (struct loot_entry){.weight = (uint128)units, .is_rare = mapping_int(entry, "rare")};
    int kinds =
        (id.type != VALUE_NIL) +
        (list_item(entry, 0).type != VALUE_NIL && mapping_get(entry, "id").type != VALUE_NIL) +
        (*table != '\0') + (mapping_int(entry, "nothing") != 0) +
        (mapping_get(entry, "value").type != VALUE_NIL);
    if (kinds != 1 || list_item(entry, 1).type != VALUE_NIL)
        return complain(declaration, near,
                        "an entry must have exactly one of: an id, table = NAME, nothing = true, "
                        "value = VALUE; "
                        "the rest needs keys, as in weight = 2");
    if (id.type == VALUE_NIL && declaration->declarer != loot_declarers)
        return complain(declaration, near,
                        "a machine always gives something, so each entry needs an id");
    if (id.type == VALUE_NIL && mapping_get(entry, "qty").type != VALUE_NIL)
        return complain(declaration, near, "only an entry with an id can have a qty");
    if (!read_value(declaration, near, entry, out))
        return false;
    if (id.type == VALUE_NIL)
        return !*table || read_nested(declaration, table, out);
    out->id = resolve_id(declaration, id);
    return out->id && read_quantity(declaration, near, mapping_get(entry, "qty"), out);
}

bool read_entries(const struct declaration *declaration, struct value list, struct buffer *entries)
{
    struct loader *loader = declaration->source->loader;
    struct declaration here = *declaration;
    struct value seen = mapping_new();
    array_push_take(loader->held, seen);
    size_t count = 0, keyed = 0;
    for (struct value item; (item = list_item(list, count)).type != VALUE_NIL; count++) {
        struct loot_entry entry = {0};
        const char *word = entry_word(&loader->arena, item);
        here.repeats = (int)mapping_int(seen, word);
        mapping_set_take(seen, word, value_int(here.repeats + 1));
        if (!read_entry(&here, item, &entry))
            return false;
        if (entry.weight)
            buffer_add(entries, &entry, sizeof entry);
    }
    MAPPING_EACH (pair, list)
        keyed += pair->key.type == VALUE_INT;
    return keyed <= count || complain(declaration, NULL,
                                      "entry %zu is nil, and would hide those after it", count + 1);
}

struct loot_table *make_table(const struct declaration *declaration, const char *name,
                              const struct buffer *entries)
{
    struct world *world = declaration->source->loader->world;
    struct value fields = mapping_get(declaration->fields, "pity");
    struct pity pity;
    if (!entries->length) {
        complain(declaration, NULL, "'%s' is empty: it has no entry with a weight above 0",
                 declaration->name);
        return NULL;
    }
    if (fields.type != VALUE_NIL && !read_pity(declaration, fields, &pity))
        return NULL;
    const void *lasting = arena_copy(&world->game->areas.lasting, entries->data, entries->length);
    struct loot_table *table =
        loot_new(world, name, lasting, entries->length / sizeof(struct loot_entry),
                 fields.type == VALUE_NIL ? NULL : &pity);
    if (table->has_values && table->has_things)
        complain(declaration, NULL, "'%s' has both things and values; make a table of each", name);
    else if (table->has_values && table->has_pity)
        complain(
            declaration, "pity",
            "a table of values cannot have pity, since pick() has no player whose misses to count");
    else if (table->has_pity && !table->rare.count)
        complain(declaration, "pity", "pity needs an entry with rare = true and a weight above 0");
    else if (table->has_pity && !pity_worst(&table->pity))
        complain(declaration, "pity",
                 "pity must reach certainty within %d rolls; give it `certain`, or a larger `step`",
                 PITY_LIMIT);
    else
        return table;
    return NULL;
}

static bool prepare_table(struct declaration *declaration)
{
    struct loader *loader = declaration->source->loader;
    if (declaration->progress != WAITING)
        return declaration->progress == INSTALLED;
    struct buffer *entries = arena_buffer(&loader->arena);
    struct value title = mapping_get(declaration->fields, "title");
    declaration->progress = UNDER_WAY;
    declaration->made = NULL;
    loader->depth++;
    if (check_fields(declaration, declaration->fields, table_keys) &&
        (title.type == VALUE_NIL || title.type == VALUE_STRING ||
         complain(declaration, "title", "'title' must be a string")) &&
        read_entries(declaration, declaration->fields, entries))
        declaration->made = make_table(declaration, declaration->name, entries);
    loader->depth--;
    declaration->progress = declaration->made ? INSTALLED : FAILED;
    return declaration->made != NULL;
}

static bool install_table(struct declaration *declaration)
{
    struct world *world = declared_in(declaration);
    struct loot_table *table = declaration->made;
    const char *title = mapping_text(declaration->fields, "title");
    table->title = *title ? arena_text(&world->game->areas.lasting, title) : NULL;
    loot_register(world, table);
    return true;
}

static const struct form forms[] = {
    {"LootTable", table_keys, .items = "string|integer|Entry"},
    {"Entry", entry_keys, .items = "string|integer"},
    {"Quantity", .keys = quantity_keys},
    {"Pity", .keys = pity_keys},
    {0},
};

const struct declarer loot_declarers[] = {
    {"loot_table", "string name, table entries", "Declares a table of weighted chances.",
     "LootTable", forms, .unique_noun = "loot table", .prepare = prepare_table,
     .install = install_table, .referents = REFERENTS(&table_referent, &value_table_referent)},
    {0},
};
