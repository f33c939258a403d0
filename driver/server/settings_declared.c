/* Settings that come and go with the areas, and the values that wait for them. */
#include "base/alloc.h"
#include "base/words.h"
#include "server/settings_state.h"

#include <stdlib.h>
#include <string.h>

/* A copy of a struct, and after it of the texts that these members of it point to. */
static void *copy_with_texts(const void *original, size_t size, const size_t *offsets, size_t count)
{
    size_t whole = size;
    for (size_t i = 0; i < count; i++) {
        const char *text = *(const char *const *)((const char *)original + offsets[i]);
        whole += text ? strlen(text) + 1 : 0;
    }
    char *copy = memcpy(alloc(whole), original, size), *next = copy + size;
    for (size_t i = 0; i < count; i++) {
        const char **member = (const char **)(copy + offsets[i]);
        size_t length = *member ? strlen(*member) + 1 : 0;
        *member = length ? memcpy(next, *member, length) : NULL;
        next += length;
    }
    return copy;
}

struct setting *declared_copy(const struct setting *setting)
{
    static const size_t texts[] = {
        offsetof(struct setting, name), offsetof(struct setting, fallback),
        offsetof(struct setting, help), offsetof(struct setting, refers_to)};
    return copy_with_texts(setting, sizeof *setting, texts, COUNT_OF(texts));
}

static struct setting_value *value_copy(const struct setting_value *value)
{
    static const size_t texts[] = {offsetof(struct setting_value, key),
                                   offsetof(struct setting_value, text),
                                   offsetof(struct setting_value, file)};
    return copy_with_texts(value, sizeof *value, texts, COUNT_OF(texts));
}

void waiting_set(struct settings *settings, struct setting_value value)
{
    char *name = words_lower(alloc_format("%d %s", value.source, value.key));
    void *before = dict_get(&settings->waiting, name);
    dict_set(&settings->waiting, name, value.text ? value_copy(&value) : NULL);
    free(before);
    free(name);
}

bool settings_offer(struct settings *settings, struct setting_value value, struct error *error)
{
    struct error unknown;
    const struct setting *setting = settings_find(settings, value.key, &unknown);
    struct state *state = setting ? dict_get(&settings->states, setting->name) : NULL;
    bool is_set = state && settings_set(settings, value.source, value.key, value.text, error);
    if (!is_set && (!state || state->declared))
        waiting_set(settings, value);
    if (is_set && value.file) {
        free(state->file);
        state->file = alloc_text(value.file);
    }
    return is_set || !state;
}

const struct setting_value *settings_waiting(const struct settings *settings, size_t index)
{
    DICT_EACH (entry, &settings->waiting)
        if (!index--)
            return entry->item;
    return NULL;
}

bool settings_explain(const struct settings *settings, const struct setting_value *value,
                      struct error *error)
{
    const struct setting *setting = settings_find(settings, value->key, error);
    if (setting)
        setting_check(setting, value->text, &(int64_t){0}, error);
    if (value->line)
        return error_set(error, "%s:%d: %s", value->file, value->line, error->text);
    return value->file && error_set(error, "%s: %s", value->file, error->text);
}

void settings_declare(struct settings *settings, const struct setting *setting)
{
    struct state *state = alloc(sizeof *state);
    struct error error;
    state->setting = state->declared = declared_copy(setting);
    dict_set(&settings->states, setting->name, state);
    settings_set(settings, FROM_DEFAULT, setting->name, setting->fallback, &error);
    DICT_EACH (entry, &settings->waiting) {
        if (!words_equal(((const struct setting_value *)entry->item)->key, setting->name))
            continue;
        /* Setting it frees the one that waits. */
        struct setting_value *value = value_copy(entry->item);
        settings_offer(settings, *value, &error);
        free(value);
    }
}

void settings_redeclare(struct settings *settings, const struct settings *model)
{
    DICT_EACH (entry, &settings->states) {
        struct state *state = entry->item;
        if (!state->declared)
            continue;
        for (enum setting_source source = FROM_FILE; source < SETTING_SOURCES; source++)
            if (state->texts[source])
                waiting_set(settings, (struct setting_value){
                                          source, state->setting->name, state->texts[source],
                                          .file = source == FROM_FILE ? state->file : NULL});
        dict_set(&settings->states, state->setting->name, NULL);
        state_free(state);
    }
    for (const struct dict_entry *entry = model ? model->states.first : NULL; entry;
         entry = entry->next)
        if (((const struct state *)entry->item)->declared)
            settings_declare(settings, ((const struct state *)entry->item)->declared);
}
