#include "std/config.h"
#include "base/words.h"
#include "std/command.h"
#include "std/speech.h"
#include "text/table.h"

#include <string.h>

static const char *const sources[SETTING_SOURCES] = {"default", "settings file", "config",
                                                     "command line"};

static bool list_settings(struct tx *tx, const struct order *order)
{
    const struct settings *settings = tx_world(tx)->settings;
    struct table *rows = table_new(tx_arena(tx), "lww", 2);
    const struct setting *setting;
    for (size_t i = 0; (setting = settings_at(settings, i)); i++)
        if (setting->is_live)
            table_row(rows, setting->name, config_text(tx, setting->name),
                      sources[settings_source(settings, setting->name)]);
    struct buffer *out = tx_buffer(tx);
    table_show(rows, out, session_screen(order->session));
    return session_list(tx, order->session, out->data);
}

static bool config_run(struct tx *tx, const struct order *order)
{
    if (!order_text(order, "key"))
        return list_settings(tx, order);
    const struct settings *settings = tx_world(tx)->settings;
    struct error error;
    const struct setting *setting = settings_find(settings, order_text(order, "key"), &error);
    const char *value = order_text(order, "value");
    if (!setting)
        return refuse_because(tx, "Not changed", &error);
    if (value && !setting->is_live)
        return refuse(tx, "%s is the operator's to set, with --set or in the settings file.",
                      setting->name);
    if (value && !config_set(tx, setting, words_equal(value, "default") ? NULL : value))
        return false;
    enum setting_source source = settings_source(settings, setting->name);
    tell(tx, order->actor, "%s is %s (%s). %s", setting->name, config_text(tx, setting->name),
         sources[source],
         value && source == FROM_FLAG
             ? "Your value is saved, and counts once the server runs without that --set."
             : setting->help);
    return true;
}

const struct command cmd_config = {
    .name = "config",
    .syntax = "<key> = <value...> | [key] [value...]",
    .help = "List the game's settings, show one, or change and save it. The value 'default' "
            "forgets the saved one.",
    .rank = RANK_WIZARD,
    .run = config_run,
};
