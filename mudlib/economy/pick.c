#include "economy/pick.h"

#include "builder/arguments.h"
#include "core/game.h"

#include <inttypes.h>

/* It keeps the values, which the entries only borrow. */
#define VALUE_CATALOG "values"

static bool gives_things(const struct world *world, const char *name)
{
    return loot_find(world, name) && !loot_find(world, name)->has_values;
}

static bool gives_values(const struct world *world, const char *name)
{
    return loot_find(world, name) && !loot_find(world, name)->has_things;
}

static const char *wrong_kind(const struct world *world, const char *name)
{
    const struct loot_table *table = loot_find(world, name);
    return !table ? NULL : table->has_values ? HAS_VALUES : HAS_THINGS;
}

const struct referent table_referent = {"loot table", gives_things, wrong_kind},
                      value_table_referent = {"value table", gives_values, wrong_kind};

/* NULL for one that has no short form. */
static const char *label_of(struct arena *arena, struct value value)
{
    switch (value.type) {
    case VALUE_STRING:
        return value.string->length ? arena_text(arena, value_as_text(value)) : NULL;
    case VALUE_INT:
        return arena_format(arena, "%" PRId64, value.integer);
    case VALUE_FLOAT:
        return arena_format(arena, "%.15g", value.real);
    case VALUE_BOOL:
        return value.integer ? "yes" : "no";
    default:
        return NULL;
    }
}

bool read_value(const struct declaration *declaration, const char *near, struct value entry,
                struct loot_entry *out)
{
    struct world *world = declared_in(declaration);
    struct arena *lasting = &world->game->areas.lasting;
    struct value value = mapping_get(entry, "value"), to = mapping_get(entry, "to"),
                 label = mapping_get(entry, "label");
    if (value.type == VALUE_NIL)
        return (to.type == VALUE_NIL && label.type == VALUE_NIL) ||
               complain(declaration, near, "only an entry with a value can have 'to' or 'label'");
    if (!value_can_be_saved(value, VALUE_DEPTH_LIMIT))
        return complain(declaration, near, "'value' must be a plain value, with no function in it");
    if (to.type != VALUE_NIL &&
        (to.type != VALUE_INT || value.type != VALUE_INT || to.integer <= value.integer))
        return complain(
            declaration, near,
            "with 'to', both it and 'value' must be whole numbers, and 'to' the greater");
    if (label.type != VALUE_NIL && !*value_as_text(label))
        return complain(declaration, near, "'label' must be a string with something in it");
    out->id = label_of(lasting, label.type == VALUE_NIL ? value : label);
    if (!out->id)
        return complain(declaration, near, "this value needs a 'label', for `odds` to show");
    if (to.type != VALUE_NIL) {
        out->minimum = value.integer;
        out->maximum = to.integer;
        out->id =
            arena_format(lasting, "%s%s%" PRId64 " to %" PRId64 ", evenly", value_as_text(label),
                         label.type == VALUE_NIL ? "" : " ", out->minimum, out->maximum);
    }
    struct value kept = world_catalog(world, VALUE_CATALOG);
    mapping_put_take(kept, value_int((int64_t)mapping_count(kept)), value_retain(value));
    out->value = value;
    return true;
}

static bool do_pick(struct script_call *call)
{
    const char *name = text_arg(call, 0);
    const struct loot_table *table = loot_find(tx_world(call->tx), name);
    if (!table)
        return tx_fault(call->tx, "there is no loot table '%s'", name);
    if (table->has_things)
        return tx_fault(call->tx, "'%s' " HAS_THINGS, name);
    return give_take(call, value_retain(loot_roll(table, tx_dice(call->tx)).value));
}

static const struct script_function functions[] = {
    {"pick", "string table", .run = do_pick, .returns = "any",
     .help = "Rolls a loot table whose entries have a `value`, and returns that; nil for nothing."},
    {0},
};

const struct feature pick_feature = {.functions = functions};
