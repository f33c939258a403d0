/* The manual's tables of keys and hooks, in Markdown. */
#include "builder/annotations.h"
#include "builder/forms.h"
#include "core/event.h"
#include "core/game.h"

/* A bar would end the cell. */
static const char *cell(struct arena *arena, const char *text)
{
    struct buffer *out = arena_buffer(arena);
    for (; *text; text++)
        buffer_printf(out, "%s%c", *text == '|' ? "\\" : "", *text);
    return buffer_text(out);
}

static const char *default_of(const struct key *key)
{
    if (key->is_required)
        return "required";
    if (key->fallback)
        return key->fallback;
    return key->shape == &count_shape ? "0" : key->shape == &flag_shape ? "`false`" : "none";
}

static bool is_common(const struct world *world, const struct key *key)
{
    const struct key *of_rooms = key_find(find_blueprint(world, ROOM_BASE), key->name),
                     *of_things = key_find(find_blueprint(world, THING_BASE), key->name);
    return of_rooms && of_things && of_rooms->help == of_things->help;
}

/* Either the keys that rooms and things share, or the others. */
static void write_keys(struct arena *arena, struct buffer *out, const struct world *world,
                       const char *title, const struct form *form, bool common)
{
    struct buffer *rows = arena_buffer(arena);
    for (const struct key *key = form->keys; key->name; key++)
        if (!key->event && (form->base && is_common(world, key)) == common)
            buffer_printf(rows, "| `%s` | `%s` | %s | %s |\n", key->name,
                          cell(arena, key_type(arena, key)), default_of(key), key->help);
    if (rows->length)
        buffer_printf(out,
                      "\n### Keys of %s\n\n| Key | Type | Default | Means |\n|---|---|---|---|\n%s",
                      title, rows->data);
}

static void write_hook(struct arena *arena, struct buffer *out, const struct event *event)
{
    buffer_printf(out, "| `%s(self", event->name);
    struct script_signature signature = script_read_signature(arena, event->arguments);
    PARAMETERS_EACH (parameter, signature)
        buffer_printf(out, ", %s%s", parameter->name, parameter->is_optional ? "?" : "");
    buffer_printf(out, ")` | %s | %s |\n",
                  event->audience == HEARD_IN_ROOM      ? "a room, and the things in it"
                  : event->audience == HEARD_BY_DAEMONS ? "every daemon"
                                                        : arena_format(arena, "`%s`", event->bases),
                  event->help);
}

void annotations_write_manual(struct buffer *out, const struct world *world)
{
    struct arena arena = {0};
    struct forms forms = forms_of_bases(&arena, world);
    struct form game = form_of_game(&arena, world);
    write_keys(&arena, out, world, "rooms and things", &forms.items[0], true);
    for (size_t i = 0; i < forms.count; i++)
        write_keys(&arena, out, world, arena_format(&arena, "`%s`", forms.items[i].base),
                   &forms.items[i], false);
    write_keys(&arena, out, world, "`game`", &game, false);
    buffer_add_text(out, "\n### Hooks\n\n| Hook | Heard by | Means |\n|---|---|---|\n");
    DICT_EACH (entry, &world->game->events)
        if (((const struct event *)entry->item)->audience != HEARD_BY_FEATURES)
            write_hook(&arena, out, entry->item);
    arena_free(&arena);
}
