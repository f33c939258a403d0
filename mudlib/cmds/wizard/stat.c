#include "std/command.h"
#include "value/notation.h"

/* A daemon may hold a million names, so only the start of a list or mapping is shown. */
enum { SHOWN_MEMBERS = 20, SHOWN_BYTES = 32 * 1024 };

static void write_briefly(struct buffer *out, struct value value)
{
    if (value.type == VALUE_FUNCTION) {
        buffer_add_text(out, "<function>");
        return;
    }
    if (value.type != VALUE_ARRAY && value.type != VALUE_MAPPING) {
        notation_write_value(out, value);
        return;
    }
    size_t count = array_count(value) + mapping_count(value), shown = 0;
    const struct pair *pair = NULL;
    buffer_add_text(out, value.type == VALUE_ARRAY ? "({ " : "([ ");
    for (; shown < count && shown < SHOWN_MEMBERS && out->length < SHOWN_BYTES; shown++) {
        pair = mapping_next(value, pair);
        if (pair) {
            write_briefly(out, pair->key);
            buffer_add_text(out, ": ");
        }
        write_briefly(out, pair ? pair->value : array_get(value, shown));
        buffer_add_text(out, ", ");
    }
    if (shown < count)
        buffer_printf(out, "and %zu more ", count - shown);
    buffer_add_text(out, value.type == VALUE_ARRAY ? "})" : "])");
}

static void write_variables(struct buffer *out, const struct object *object, struct value variables)
{
    MAPPING_EACH (pair, variables) {
        buffer_printf(out, "  %s ", value_as_text(pair->key));
        if (blueprint_variable_flags(object->blueprint, value_as_text(pair->key)) & VARIABLE_SECRET)
            buffer_add_text(out, "<secret>");
        else
            write_briefly(out, pair->value);
        buffer_add_byte(out, '\n');
    }
}

static bool stat_run(struct tx *tx, const struct order *order)
{
    const char *phrase = order_text(order, "object");
    struct object *object = match_for_wizard(tx, order->actor, phrase ? phrase : "here");
    if (!object)
        return false;
    struct buffer *out = tx_buffer(tx);
    buffer_printf(out, "%s\n", object_name(tx, object));
    for (const struct blueprint *parent = object->blueprint->parent; parent;
         parent = parent->parent)
        buffer_printf(out, "Inherits: %s\n", parent->name);
    if (object->environment)
        buffer_printf(out, "Environment: %s\n", object_name(tx, object->environment));
    if (object->file)
        buffer_printf(out, "Saved in: %s\n", object->file);
    INVENTORY_EACH (item, object)
        buffer_printf(out, "Holds: %s\n", object_name(tx, item));
    buffer_add_text(out, mapping_count(object->variables) ? "Variables:\n" : "");
    write_variables(out, object, object->variables);
    buffer_add_text(out,
                    mapping_count(object->blueprint->properties) ? "From its blueprint:\n" : "");
    write_variables(out, object, object->blueprint->properties);
    return session_list(tx, order->session, markup_escape(tx_arena(tx), out->data));
}

const struct command cmd_stat = {
    .name = "stat",
    .syntax = "[object...]",
    .help = "Show an object's variables: something near you, 'here', a player, or a name such as "
            "daemons/raffle.",
    .rank = RANK_WIZARD,
    .run = stat_run,
};
