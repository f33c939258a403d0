#include "std/thing.h"

#include "std/player.h"
#include "std/speech.h"
#include "text/grammar.h"

#include <inttypes.h>

static const struct variable_rule rules[] = {
    {"sweep_at", VARIABLE_GUARDED},
    {0},
};

const struct blueprint_class thing_class = {.name = "std/thing", .variables = rules};

bool is_clonable(const struct blueprint *blueprint)
{
    return blueprint_inherits(blueprint, thing_class.name) && blueprint->native != &player_class;
}

bool is_ordinary_thing(struct tx *tx, struct object *thing)
{
    bool is_ticket = thing->blueprint->native && *thing_text(tx, thing, "bound");
    return (is_clonable(thing->blueprint) || thing->blueprint->is_missing) && !thing->file &&
           !is_ticket;
}

const char *thing_text(struct tx *tx, struct object *thing, const char *name)
{
    /* A variable may hold what a player typed, so only the blueprint's text counts as prose. */
    struct value own = mapping_get(thing->variables, name);
    if (own.type == VALUE_STRING)
        return value_as_text(own);
    struct value declared = object_get(thing, name);
    if (declared.type == VALUE_STRING)
        return prose(tx, value_as_text(declared), NULL);
    return value_as_text(call_other(tx, thing, name, NIL));
}

const char *thing_short(struct tx *tx, struct object *thing)
{
    const char *text = thing_text(tx, thing, "short");
    return *text ? text : "a shapeless something";
}

const char *thing_the(struct tx *tx, struct object *thing)
{
    return grammar_definite(tx_arena(tx), thing_short(tx, thing));
}

static void add_figure(struct buffer *out, const struct object *thing, const char *name,
                       const char *label)
{
    int64_t figure = object_int(thing, name);
    if (figure)
        buffer_printf(out, "%s%s %" PRId64, out->length ? ", " : "", label, figure);
}

const char *thing_describe(struct tx *tx, struct object *thing, struct object *viewer)
{
    struct buffer *out = tx_buffer(tx), *figures = tx_buffer(tx);
    const char *text = thing_text(tx, thing, "long");
    if (*text)
        buffer_add_text(out, text);
    else
        buffer_printf(out, "%s.", grammar_capital(tx_arena(tx), thing_short(tx, thing)));
    add_figure(figures, thing, "damage", "damage");
    add_figure(figures, thing, "armour", "armour");
    add_figure(figures, thing, "heals_hp", "restores HP");
    add_figure(figures, thing, "heals_gp", "restores GP");
    add_figure(figures, thing, "weight", "weight");
    if (figures->length)
        buffer_printf(out, "\n%s.", grammar_capital(tx_arena(tx), figures->data));
    const char *more = value_as_text(call_other(tx, thing, "extra_look", object_value(viewer)));
    if (*more)
        buffer_printf(out, "\n%s", more);
    return out->data;
}

const char **things_counted(struct tx *tx, struct object *const *things, size_t count,
                            size_t *kinds)
{
    struct value counts = tx_hold_take(tx, mapping_new());
    for (size_t i = 0; i < count; i++) {
        const char *name = thing_short(tx, things[i]);
        mapping_set_take(counts, name, value_int(mapping_int(counts, name) + 1));
    }
    const char **names = arena_alloc(tx_arena(tx), count * sizeof *names);
    *kinds = 0;
    MAPPING_EACH (pair, counts) {
        const char *name = value_as_text(pair->key);
        int64_t many = value_as_int(pair->value);
        if (many > 1 && grammar_definite(tx_arena(tx), name)[0] == 't')
            name = tx_format(tx, "%" PRId64 " %s", many, grammar_plural(tx_arena(tx), name));
        else if (many > 1)
            name = tx_format(tx, "%s (%" PRId64 " of them)", name, many);
        names[(*kinds)++] = name;
    }
    return names;
}
