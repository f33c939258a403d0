#include "builder/forms.h"

#include "builder/private.h"
#include "core/event.h"
#include "core/game.h"
#include "text/grammar.h"

#include <string.h>

static const char *title_of(struct arena *arena, const struct blueprint *base)
{
    return grammar_capital(arena, strrchr(base->name, '/') + 1);
}

static const struct key *keys_of(struct arena *arena, const struct blueprint *base)
{
    struct key *keys = arena_alloc(arena, (base->keys.count + 1) * sizeof *keys), *next = keys;
    DICT_EACH (entry, &base->keys)
        if (!((const struct key *)entry->item)->is_state)
            *next++ = *(const struct key *)entry->item;
    return keys;
}

static bool has_declarer(const struct world *world, const struct blueprint *base)
{
    DECLARERS_EACH (declarer, world)
        if (declarer->base && strcmp(declarer->base, base->name) == 0)
            return true;
    return false;
}

/* A base without a declaration of its own is reached by `inherit`, so its parent's form has its
 * keys. */
static const char *includes_of(struct arena *arena, const struct world *world,
                               const struct blueprint *base)
{
    if (base->parent)
        return has_declarer(world, base) ? title_of(arena, base->parent) : NULL;
    struct buffer *out = arena_buffer(arena);
    DICT_EACH (entry, &world->blueprints) {
        const struct blueprint *child = entry->item;
        if (blueprint_inherits(child->parent, base->name) && keys_of(arena, child)->name &&
            !has_declarer(world, child))
            buffer_printf(out, "%s%s", out->length ? ", " : "", title_of(arena, child));
    }
    return out->length ? out->data : NULL;
}

static struct forms as_forms(const struct buffer *list)
{
    return (struct forms){(void *)list->data, list->length / sizeof(struct form)};
}

struct forms forms_of_bases(struct arena *arena, const struct world *world)
{
    struct buffer *list = arena_buffer(arena);
    DICT_EACH (entry, &world->blueprints) {
        const struct blueprint *base = entry->item;
        struct form form = {title_of(arena, base), keys_of(arena, base),
                            includes_of(arena, world, base), .base = base->name};
        if (form.keys->name)
            buffer_add(list, &form, sizeof form);
    }
    return as_forms(list);
}

static void add_forms(struct buffer *list, const struct form *forms)
{
    for (; forms && forms->name; forms++)
        buffer_add(list, forms, sizeof *forms);
}

struct forms forms_of_others(struct arena *arena, const struct world *world)
{
    struct buffer *list = arena_buffer(arena);
    struct form game = form_of_game(arena, world);
    buffer_add(list, &game, sizeof game);
    DECLARERS_EACH (declarer, world)
        add_forms(list, declarer->forms);
    LIST_EACH (feature, world->game->features)
        add_forms(list, (*feature)->forms);
    return as_forms(list);
}

const char *key_type(struct arena *arena, const struct key *key)
{
    if (!key->event)
        return key->type ? key->type : key->shape->type;
    struct buffer *out = arena_buffer(arena);
    buffer_add_text(out, "fun(self: object");
    struct script_signature signature = script_read_signature(arena, key->event->arguments);
    PARAMETERS_EACH (parameter, signature)
        buffer_printf(out, ", %s%s: %s", parameter->name, parameter->is_optional ? "?" : "",
                      parameter->type);
    const char *returns = event_is_question(key->event) ? "string?" : key->event->returns;
    buffer_printf(out, ")%s%s", returns ? ": " : "", returns ? returns : "");
    return out->data;
}
