#include "core/config.h"

#include "base/log.h"
#include "core/game.h"
#include "core/prose.h"
#include "object/variable.h"

const struct blueprint_class config_class = {.name = "daemons/config", .variables = all_guarded};

const struct event can_set = {
    "can_set", "string key", HEARD_BY_DAEMONS,
    .help = "A wizard is changing a setting, which already reads as the new value."};
const struct event on_setting = {"on_setting", "string key", HEARD_BY_DAEMONS,
                                 .help = "A wizard has changed a setting."};

struct change {
    const char *key, *before;
};

bool config_boot(struct tx *tx)
{
    struct object *daemon = daemon_start(tx, config_class.name, true);
    if (!daemon)
        return false;
    MAPPING_EACH (pair, object_get(daemon, "settings")) {
        struct error error;
        struct setting_value saved = {FROM_CONFIG, value_as_text(pair->key),
                                      .text = value_as_text(pair->value)};
        if (!settings_offer(tx_world(tx)->settings, saved, &error) ||
            !settings_find(tx_world(tx)->settings, saved.key, &error))
            log_warning("%s: %s; that saved setting is ignored", daemon->file, error.text);
    }
    return true;
}

int64_t config_int(const struct tx *tx, const char *key)
{
    return *settings_number(tx_world(tx)->settings, key);
}

const char *config_text(const struct tx *tx, const char *key)
{
    return settings_text(tx_world(tx)->settings, key);
}

static void undo_change(struct tx *tx, void *data)
{
    const struct change *change = data;
    struct error error;
    settings_set(tx_world(tx)->settings, FROM_CONFIG, change->key, change->before, &error);
}

bool config_set(struct tx *tx, const struct setting *setting, const char *text)
{
    struct settings *settings = tx_world(tx)->settings;
    const char *key = setting->name, *before = settings_text_from(settings, key, FROM_CONFIG);
    struct change *change = tx_effect(tx, sizeof *change, NULL, undo_change);
    *change = (struct change){key, before ? arena_text(tx_arena(tx), before) : NULL};
    struct error error;
    if (!settings_set(settings, FROM_CONFIG, key, text, &error))
        return refuse_because(tx, "Not changed", &error);
    field_set_take(tx, var_of(daemon_of(tx, config_class.name), "settings"), key,
                   text ? string_new(settings_text_from(settings, key, FROM_CONFIG)) : NIL);
    return event_raise(tx, &can_set, NULL, ARGUMENTS(text_value(tx, key))) &&
           event_raise(tx, &on_setting, NULL, ARGUMENTS(text_value(tx, key)));
}
