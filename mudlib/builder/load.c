#include "builder/private.h"

#include "base/words.h"
#include "core/game.h"

#include <fcntl.h>
#include <string.h>

static bool is_blueprint_name(const char *name)
{
    return !name[strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-/")];
}

static struct source *run_source(struct loader *loader, const char *file, struct value text,
                                 bool is_lib)
{
    struct source *source = arena_alloc(&loader->arena, sizeof *source);
    *source = (struct source){
        .loader = loader,
        .file = arena_format(&loader->arena, "%s%s", is_lib ? LIB_PREFIX : "", file),
        .name = arena_copy(&loader->arena, file,
                           strlen(file) - (words_end_with(file, ".lua") ? strlen(".lua") : 0)),
        .text = value_as_text(text),
        .is_lib = is_lib,
    };
    dict_set(&loader->sources, source->name, source);

    struct tx *tx = tx_begin(loader->world);
    struct tx_part part = tx_begin_part(tx);
    if (text.type == VALUE_INT)
        refuse(tx, "%s: cannot read it: %s", file, strerror((int)text.integer));
    else if (!loader->is_alone && !is_blueprint_name(source->name))
        refuse(tx,
               "%s: a file's name may have only letters, digits, _ and - before .lua, which is in "
               "lower case",
               file);

    else
        script_run_file(tx, source->file, source->text, text.string->length, source);
    tx_excuse_fault(tx);
    struct outcome outcome = tx_end_part(tx, part);
    source->is_spoiled = !outcome.committed;
    if (source->is_spoiled)
        buffer_printf(&loader->findings->problems, "%s\n", outcome.reason);
    tx_end(tx);
    return source;
}

struct source *loader_use(struct loader *loader, const char *name)
{
    struct source *source = dict_get(&loader->sources, name);
    const char *file = arena_format(&loader->arena, "%s.lua", name);
    struct value text = source ? NIL : builder_read_lib(file);
    if (text.type == VALUE_NIL)
        return source;
    source = run_source(loader, file, loader_hold_take(loader, text), true);
    for (struct declaration *each = source->declarations;
         each && loader->is_past_first && !source->is_spoiled; each = each->next)
        if (each->declarer->is_first && each->declarer->install)
            source->is_spoiled = !each->declarer->install(each);
    return source;
}

struct value loader_hold_take(struct loader *loader, struct value value)
{
    array_push_take(loader->held, value);
    return value;
}

struct declaration *loader_find(struct loader *loader, const char *declarer, const char *name)
{
    return dict_get(&loader->unique, arena_format(&loader->arena, "%s %s", declarer, name));
}

static bool note_unique(struct declaration *declaration)
{
    struct loader *loader = declaration->source->loader;
    const struct declarer *declarer = declaration->declarer;
    const struct declaration *first = loader_find(loader, declarer->name, declaration->name);
    if (first)
        return complain(declaration, NULL, "the %s '%s' is also declared in %s",
                        declarer->unique_noun, declaration->name, first->source->file);
    dict_set(&loader->unique,
             arena_format(&loader->arena, "%s %s", declarer->name, declaration->name), declaration);
    return true;
}

/* Returns whether the step failed for none. With `spoils`, it spoils each file in which it did. */
static bool try_each(struct loader *loader, const struct declarer *declarer,
                     bool (*step)(struct declaration *declaration), bool spoils)
{
    bool all_fine = true;
    DICT_EACH (entry, &loader->sources) {
        struct source *source = entry->item;
        bool fine = true;
        for (struct declaration *each = source->declarations; each && !source->is_spoiled;
             each = each->next)
            fine &= each->declarer != declarer || step(each);
        source->is_spoiled |= spoils && !fine;
        all_fine &= fine;
    }
    return all_fine;
}

static bool try_preparing(struct loader *loader)
{
    DICT_EACH (entry, &loader->unique) {
        struct declaration *declaration = entry->item;
        declaration->progress = declaration->source->is_spoiled ? FAILED : WAITING;
    }
    loader->prepared = loader_hold_take(loader, mapping_new());
    DECLARERS_EACH (declarer, loader->world)
        if (declarer->prepare && !declarer->base &&
            !try_each(loader, declarer, declarer->prepare, true))
            return false;
    return true;
}

/* Each failure spoils at least one more file, so this ends. */
static void prepare(struct loader *loader)
{
    DECLARERS_EACH (declarer, loader->world)
        if (declarer->unique_noun)
            try_each(loader, declarer, note_unique, true);
    while (!try_preparing(loader))
        continue;
}

static void install_others(struct loader *loader, bool is_first)
{
    DECLARERS_EACH (declarer, loader->world)
        if (declarer->install && !declarer->base && declarer->is_first == is_first)
            try_each(loader, declarer, declarer->install, is_first);
}

static void install(struct loader *loader)
{
    install_others(loader, true);
    loader->is_past_first = true;
    DECLARERS_EACH (declarer, loader->world)
        if (declarer->begin)
            declarer->begin(loader);
    DICT_EACH (entry, &loader->sources) {
        struct source *source = entry->item;
        if (source->blueprint)
            install_blueprint(source->blueprint);
    }
    prepare(loader);
    install_others(loader, false);
    DICT_EACH (entry, &loader->sources) {
        const struct source *source = entry->item;
        for (const struct declaration *each = source->declarations; each; each = each->next)
            if (each->blueprint)
                check_references(each);
    }
    DECLARERS_EACH (declarer, loader->world)
        if (declarer->finish)
            declarer->finish(loader);
}

static struct loader loader_new(struct world *world, struct findings *findings)
{
    offer_declarers(world);
    return (struct loader){.world = world, .findings = findings, .held = array_new()};
}

static void loader_free(struct loader *loader)
{
    dict_free(&loader->sources, NULL);
    dict_free(&loader->unique, NULL);
    value_release(loader->held);
    arena_free(&loader->arena);
}

void builder_load_alone(struct world *world, const char *path, struct findings *findings,
                        struct dict *made)
{
    struct loader loader = loader_new(world, findings);
    loader.is_alone = true;
    struct value text = builder_read_file(AT_FDCWD, path);
    array_push_take(loader.held, text);
    run_source(&loader, path, text, false);
    prepare(&loader);
    const struct source *source = loader.sources.first->item;
    for (const struct declaration *each = source->declarations; each; each = each->next) {
        if (each->made && dict_get(made, each->name))
            complain(each, NULL, "'%s' is declared twice", each->name);
        if (each->made)
            dict_set(made, each->name, each->made);
    }
    loader_free(&loader);
}

void builder_load_take(struct world *world, struct findings *findings, struct value sources)
{
    struct loader loader = loader_new(world, findings);
    MAPPING_EACH (pair, sources)
        run_source(&loader, value_as_text(pair->key), pair->value, false);
    install(&loader);
    loader_free(&loader);
    world->game->areas.sources = sources;
    world->game->areas.problems = string_new(buffer_text(&findings->problems));
}

bool builder_load(struct world *world, struct findings *findings, struct error *error)
{
    struct value sources = builder_read(settings_text(world->settings, "areas"), error);
    if (sources.type != VALUE_NIL)
        builder_load_take(world, findings, sources);
    return sources.type != VALUE_NIL;
}

void findings_free(struct findings *findings)
{
    buffer_free(&findings->problems);
    buffer_free(&findings->strays);
}
