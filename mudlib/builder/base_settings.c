/* The live settings that a base in Lua declares. They become settings like C's. */
#include "builder/private.h"

#include "base/log.h"
#include "base/words.h"
#include "core/config.h"
#include "core/game.h"
#include "text/reflow.h"

#include <inttypes.h>
#include <string.h>

enum { LONGEST_TEXT = 200 };

static bool is_value(const struct world *world, struct value value)
{
    (void)world;
    return value.type == VALUE_INT || value.type == VALUE_STRING;
}

static const struct shape value_shape = {"a whole number or a string", "integer|string", is_value,
                                         KEPT_AS_IT_IS};

const struct key setting_keys[] = {
    {"default", &value_shape, "Its value until it is set, and so its type.", .is_required = true},
    {"help", &text_shape, .help = "What `config` says of it."},
    {"minimum", &integer_shape, .help = "The least number, or length in bytes; 0 by default."},
    {"maximum", &integer_shape, .help = "The greatest; by default any number, or 200 bytes."},
    {"refers_to", &text_shape, .help = "What its text names, which must exist."},
    {0},
};

static struct setting setting_of(struct arena *arena, const char *name, struct value fields)
{
    struct value fallback = mapping_get(fields, "default"), most = mapping_get(fields, "maximum");
    const char *refers_to = mapping_text(fields, "refers_to");
    bool is_number = fallback.type == VALUE_INT;
    return (struct setting){
        name,
        is_number ? arena_format(arena, "%" PRId64, fallback.integer) : value_as_text(fallback),
        reflow(arena, mapping_text(fields, "help")),
        .least = mapping_int(fields, "minimum"),
        .most = most.type != VALUE_NIL ? most.integer
                : is_number            ? INT64_MAX
                                       : LONGEST_TEXT,
        .is_number = is_number,
        .is_live = true,
        .refers_to = *refers_to ? refers_to : NULL,
    };
}

static bool read_setting(const struct declaration *declaration, const char *name,
                         struct value fields)
{
    struct declaration here = *declaration;
    struct error error;
    here.culprit = here.subject = name;
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz_")])
        return complain(declaration, name, "'%s' cannot be a setting: use lower-case letters and _",
                        name);
    if (settings_find(declared_in(declaration)->settings, name, &error))
        return complain(declaration, name, "there is already a setting '%s'", name);
    if (!table_shape.fits(declared_in(declaration), fields))
        return complain(&here, name, "it must be a table, as in { default = 3 }");
    if (!check_shapes(&here, fields, setting_keys) || !check_refers_to(&here, fields))
        return false;
    struct setting setting = setting_of(&declaration->source->loader->arena, name, fields);
    if (setting.is_number && setting.refers_to)
        return complain(&here, name, "a number cannot refer to anything");
    return setting_check(&setting, setting.fallback, &(int64_t){0}, &error) ||
           complain(declaration, name, "the default of %s", error.text);
}

bool read_settings(const struct declaration *declaration, struct value settings,
                   struct value properties)
{
    (void)properties;
    bool fine = true;
    MAPPING_EACH (pair, settings)
        fine &= read_setting(declaration, value_as_text(pair->key), pair->value);
    return fine;
}

void install_settings(const struct declaration *declaration, struct value settings)
{
    MAPPING_EACH (pair, settings) {
        struct setting setting =
            setting_of(&declaration->source->loader->arena, value_as_text(pair->key), pair->value);
        settings_declare(declared_in(declaration)->settings, &setting);
    }
}

/* The text may be NULL. */
static bool check_referred(const struct world *world, const struct setting *setting,
                           const char *text, struct error *error)
{
    const struct referent *referent =
        setting->refers_to ? referent_named(world, setting->refers_to) : NULL;
    return !referent || !text || referent->exists(world, text) ||
           error_set(error, "%s must name a %s, and '%s' does not", setting->name, referent->noun,
                     text);
}

/* A default is not held to what it refers to, since a base cannot know the game that uses it. */
bool check_settings(struct world *world, struct error *error)
{
    const struct settings *settings = world->settings;
    const struct setting *setting;
    for (size_t i = 0; (setting = settings_at(settings, i)); i++)
        if (settings_source(settings, setting->name) != FROM_DEFAULT &&
            !check_referred(world, setting, settings_text(settings, setting->name), error))
            return false;
    const struct setting_value *value;
    for (size_t i = 0; (value = settings_waiting(settings, i)); i++)
        if (value->source != FROM_CONFIG && settings_find(settings, value->key, error))
            return settings_explain(settings, value, error);
    return true;
}

static bool check_change(struct tx *tx, struct call *call)
{
    const struct settings *settings = tx_world(tx)->settings;
    struct error error;
    const struct setting *setting =
        settings_find(settings, value_as_text(call_arg(call, 0)), &error);
    return check_referred(tx_world(tx), setting,
                          settings_text_from(settings, setting->name, FROM_CONFIG), &error) ||
           refuse(tx, "%s.", error.text);
}

/* A value that a start would refuse cannot be waiting, so these are the ones with no setting. */
bool warn_of_waiting(struct tx *tx)
{
    const struct setting_value *value;
    for (size_t i = 0; (value = settings_waiting(tx_world(tx)->settings, i)); i++)
        if (value->source != FROM_CONFIG)
            log_warning("%s is set, but no file that has loaded declares it", value->key);
    return true;
}

const struct listener settings_listeners[] = {{&can_set, check_change}, {0}};

static bool is_in_lib(const struct feature *const *features, const struct settings *settings,
                      const char *key)
{
    struct settings *copy = settings_copy(settings);
    struct world *world = game_new_world(features, copy);
    builder_load_lib(world);
    bool found = settings_find(copy, key, &(struct error){""}) != NULL;
    game_free_world(world);
    settings_free(copy);
    return found;
}

/* A mistake in the file that declares a setting must not stop the whole game from starting. */
static bool may_be_in_broken_file(const struct world *world, const char *key)
{
    struct arena arena = {0};
    const char *written = words_lower(arena_format(&arena, " %s = {", key));
    bool found = false;
    LINES_EACH (line, arena_text(&arena, value_as_text(world->game->areas.problems))) {
        const char *file = arena_copy(&arena, line, strcspn(line, ":"));
        found |= strstr(mapping_text(world->game->areas.sources, file), written) != NULL;
    }
    arena_free(&arena);
    return found;
}

const struct setting_value *builder_judge_settings(const struct feature *const *features,
                                                   struct settings *settings, struct error *error)
{
    if (!settings_waiting(settings, 0))
        return NULL;
    struct world *world = game_new_world(features, settings);
    struct findings findings = {0};
    builder_load(world, &findings, error);
    const struct setting_value *value;
    for (size_t i = 0; (value = settings_waiting(settings, i)); i++)
        if (settings_find(settings, value->key, error) ||
            (!may_be_in_broken_file(world, value->key) &&
             !is_in_lib(features, settings, value->key)))
            break;
    if (value)
        settings_explain(settings, value, error);
    findings_free(&findings);
    game_free_world(world);
    return value;
}
