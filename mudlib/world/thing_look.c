/* How things are shown: in lists, and when looked at. */
#include "core/player.h"
#include "text/duration.h"
#include "text/grammar.h"
#include "world/container.h"
#include "world/events.h"
#include "world/light.h"
#include "world/match.h"
#include "world/rarity.h"
#include "world/slots.h"
#include "world/thing.h"
#include "world/timed.h"

#include <inttypes.h>
#include <string.h>

typedef int64_t figure_reader(const void *source, const char *name);

static void add_figures(struct buffer *out, const struct key *keys, figure_reader *read,
                        const void *source)
{
    for (const struct key *key = keys; key && key->name; key++) {
        int64_t figure = key->figure ? read(source, key->name) : 0;
        const char *mark = figure ? strchr(key->figure, '#') : NULL;
        if (mark)
            buffer_printf(out, "%s%.*s%" PRId64 "%s", out->length ? ", " : "",
                          (int)(mark - key->figure), key->figure, figure, mark + 1);
    }
}

/* The later a feature, the more its figures say about a thing, so they come first. */
static const char *figures_from(struct tx *tx, figure_reader *read, const void *source)
{
    const struct feature *const *first = game_of(tx)->features, *const *feature = first;
    struct buffer *out = tx_buffer(tx);
    while (*feature)
        feature++;
    while (feature != first) {
        feature--;
        LIST_EACH (class, (*feature)->classes)
            if (strcmp((*class)->name, THING_BASE) == 0)
                add_figures(out, (*class)->keys, read, source);
    }
    return buffer_text(out);
}

static int64_t read_mapping(const void *numbers, const char *name)
{
    return mapping_int(*(const struct value *)numbers, name);
}

static int64_t read_thing(const void *thing, const char *name)
{
    return figure_of(thing, name);
}

static int64_t read_blueprint(const void *blueprint, const char *name)
{
    return blueprint_figure(blueprint, name);
}

const char *figures_text(struct tx *tx, struct value numbers)
{
    return figures_from(tx, read_mapping, &numbers);
}

const char *thing_figures(struct tx *tx, const struct blueprint *blueprint,
                          const struct object *thing)
{
    return thing ? figures_from(tx, read_thing, thing)
                 : figures_from(tx, read_blueprint, blueprint);
}

static const char *time_left(struct tx *tx, const struct object *thing)
{
    return duration_brief(tx_arena(tx), timed_left(tx, thing));
}

/* As in " (worn, 23h 5m left)". */
static const char *state_of(struct tx *tx, const struct object *thing)
{
    struct buffer *out = tx_buffer(tx);
    if (is_worn(thing))
        buffer_add_text(out, is_weapon(thing) ? ", wielded" : ", worn");
    if (is_worn(thing) && !has_a_slot(thing))
        buffer_add_text(out, ", to no effect");
    if (is_worn(thing) && is_out_of_ammunition(thing))
        buffer_add_text(out, ", nothing to shoot");
    if (is_shining(thing))
        buffer_add_text(out, object_int(thing, "fuel") ? ", lit" : ", shining");
    if (is_timed(thing))
        buffer_printf(out, ", %s left", time_left(tx, thing));
    return out->length ? tx_format(tx, " (%s)", out->data + 2) : "";
}

const char *thing_counted_label(struct tx *tx, struct object *thing, int64_t count)
{
    const char *name = thing_counted(tx, thing_short(tx, thing), count);
    return tx_format(tx, "%s%s", rarity_mark(tx, object_text(thing, "rarity"), name),
                     state_of(tx, thing));
}

const char *thing_label(struct tx *tx, struct object *thing)
{
    return thing_counted_label(tx, thing, 1);
}

const char *blueprint_label(struct tx *tx, const struct blueprint *blueprint)
{
    return rarity_mark(tx, value_as_text(blueprint_get(blueprint, "rarity")),
                       blueprint_short(tx, blueprint));
}

const char *thing_counted(struct tx *tx, const char *name, int64_t count)
{
    if (count == 1)
        return name;
    if (strcmp(grammar_definite(tx_arena(tx), name), name) == 0)
        return tx_format(tx, "%s (%" PRId64 " of them)", name, count);
    return tx_format(tx, "%" PRId64 " %s", count, grammar_plural(tx_arena(tx), name));
}

const char **things_counted(struct tx *tx, struct object *const *things, size_t count,
                            size_t *kinds)
{
    struct value counts = tx_hold_take(tx, mapping_new());
    struct object **firsts = arena_alloc(tx_arena(tx), count * sizeof(struct object *));
    for (size_t i = 0; i < count; i++) {
        const char *label = thing_label(tx, things[i]);
        if (!mapping_int(counts, label))
            firsts[mapping_count(counts)] = things[i];
        mapping_set_take(counts, label, value_int(mapping_int(counts, label) + 1));
    }
    const char **names = arena_alloc(tx_arena(tx), count * sizeof *names);
    *kinds = 0;
    MAPPING_EACH (pair, counts) {
        names[*kinds] = thing_counted_label(tx, firsts[*kinds], value_as_int(pair->value));
        ++*kinds;
    }
    return names;
}

static void add_things(struct tx *tx, struct buffer *out, const char *lead, struct matches things)
{
    size_t kinds;
    const char **names = things_counted(tx, things.things, things.count, &kinds);
    buffer_printf(out, "\n%s %s.", lead,
                  kinds ? grammar_list(tx_arena(tx), names, kinds, "and") : "nothing");
}

const char *thing_describe(struct tx *tx, struct object *thing, struct object *viewer)
{
    struct buffer *out = tx_buffer(tx);
    const char *text = thing_text(tx, thing, "long"),
               *figures = thing_figures(tx, thing->blueprint, thing);
    if (is_player(thing))
        buffer_printf(out, "%s.", player_titled(tx, thing));
    else if (*text)
        buffer_add_text(out, text);
    else
        buffer_printf(out, "%s.", grammar_capital(tx_arena(tx), thing_short(tx, thing)));
    if (*figures)
        buffer_printf(out, "\n%s.", grammar_capital(tx_arena(tx), figures));
    if (rarity_of(thing) != LOWEST_RARITY)
        buffer_printf(out, "\n%s", rarity_mark(tx, object_text(thing, "rarity"), "Its tier:"));
    buffer_add_text(out, event_gather(tx, &thing_details, thing, ARGUMENTS(object_value(viewer))));
    if (is_timed(thing))
        buffer_printf(out, "\nIt has %s left.", time_left(tx, thing));
    else if (object_int(thing, "fuel"))
        buffer_printf(out, "\nOnce lit, it burns for %s.",
                      duration_brief(tx_arena(tx), object_int(thing, "fuel")));
    if (can_be_closed(thing))
        buffer_printf(out, "\nIt is %s.", closure_words(container_state(thing)));
    if (object_int(thing, "capacity") && !is_closed(thing))
        add_things(tx, out, "It holds", match_all_that(tx, thing, is_listed));
    if (is_player(thing))
        add_things(tx, out, "Equipped with",
                   match_narrow(match_all_that(tx, thing, is_worn), is_listed));
    const char *more = event_gather(tx, &extra_look, thing, ARGUMENTS(object_value(viewer)));
    if (*more)
        buffer_printf(out, "\n%s", more);
    return out->data;
}
