#include "keys.h"

#include "base/words.h"
#include "raffle/raffle.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>

static bool is_blueprint_name(const char *name)
{
    return !name[strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-/")];
}

static void run_source(struct loader *loader, const char *file, struct value text)
{
    struct source *source = arena_alloc(&loader->arena, sizeof *source);
    *source = (struct source){
        .loader = loader,
        .file = arena_text(&loader->arena, file),
        .name = arena_copy(&loader->arena, file,
                           strlen(file) - (words_end_with(file, ".lua") ? strlen(".lua") : 0)),
        .text = value_as_text(text),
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
    else if (strlen(source->text) != text.string->length)
        refuse(tx, "%s:1: it is not UTF-8 text; save it as that", file);
    else
        script_run_file(tx, file, source->text, text.string->length, source,
                        &loader->findings->warnings);
    tx_excuse_fault(tx);
    struct outcome outcome = tx_end_part(tx, part);
    source->is_spoiled = !outcome.committed;
    if (source->is_spoiled)
        buffer_printf(&loader->findings->problems, "%s\n", outcome.reason);
    tx_end(tx);
}

bool add_to_catalog_take(const struct declaration *declaration, const char *catalog_name,
                         struct value value)
{
    struct value catalog = world_catalog(declaration->source->loader->world, catalog_name);
    bool is_new = mapping_get(catalog, declaration->name).type == VALUE_NIL;
    if (is_new)
        mapping_set_take(catalog, declaration->name, value);
    else
        value_release(value);
    return is_new || complain(declaration, NULL, "'%s' is declared twice", declaration->name);
}

/* As a wizard would type it: a list has commas between its entries. */
static const char *as_typed(struct arena *arena, struct value value)
{
    if (value.type == VALUE_INT || value.type == VALUE_BOOL)
        return arena_format(arena, "%" PRId64, value.integer);
    if (value.type == VALUE_FLOAT)
        return arena_format(arena, "%g", value.real);
    struct buffer *text = arena_buffer(arena);
    for (size_t i = 0; i < array_count(value); i++)
        buffer_printf(text, "%s%s", i ? "," : "", as_typed(arena, array_get(value, i)));
    return value.type == VALUE_STRING ? value_as_text(value) : buffer_text(text);
}

static bool install_raffle(const struct declaration *declaration)
{
    struct loader *loader = declaration->source->loader;
    struct value terms = mapping_new();
    array_push_take(loader->held, terms);
    struct error error;
    if (!check_fields(declaration, declaration->fields, raffle_keys))
        return false;
    MAPPING_EACH (pair, declaration->fields) {
        const char *key = value_as_text(pair->key);
        if (!terms_set(loader->world, terms, strcmp(key, "repeats") == 0 ? "repeat" : key,
                       as_typed(&loader->arena, pair->value), &error))
            return complain(declaration, key, "%s", error.text);
    }
    if (!raffle_name_check(declaration->name, &error) || !terms_check(terms, &error))
        return complain(declaration, NULL, "%s", error.text);
    return add_to_catalog_take(declaration, RAFFLE_CATALOG, value_retain(terms));
}

static void install_one(struct declaration *declaration)
{
    struct arena *arena = &declaration->source->loader->arena;
    switch (declaration->kind) {
    case DECLARE_SET:
        install_set(declaration);
        break;
    case DECLARE_RAFFLE:
        install_raffle(declaration);
        break;
    case DECLARE_QUEST:
        install_quest(declaration);
        break;
    default:
        add_to_catalog_take(declaration, HELP_CATALOG,
                            string_new(reflow(arena, value_as_text(declaration->fields))));
    }
}

static void install_each(struct loader *loader, enum declaration_kind kind)
{
    DICT_EACH (entry, &loader->sources) {
        const struct source *source = entry->item;
        for (struct declaration *each = source->declarations; each && !source->is_spoiled;
             each = each->next)
            if (each->kind == kind)
                install_one(each);
    }
}

/* Blueprints come first, since the rest name them. */
static void install(struct loader *loader)
{
    static const enum declaration_kind rest[] = {DECLARE_SET, DECLARE_RAFFLE, DECLARE_QUEST,
                                                 DECLARE_HELP};
    DICT_EACH (entry, &loader->sources) {
        struct source *source = entry->item;
        if (source->blueprint)
            install_blueprint(source->blueprint);
    }
    install_chance(loader);
    for (size_t i = 0; i < COUNT_OF(rest); i++)
        install_each(loader, rest[i]);
    DICT_EACH (entry, &loader->sources) {
        const struct source *source = entry->item;
        if (source->blueprint && source->blueprint->progress == INSTALLED) {
            check_references(source->blueprint);
            mark_ammunition(source->blueprint);
        }
    }
    check_reach(loader);
}

static struct loader loader_new(struct world *world, struct findings *findings)
{
    script_offer(world->script, declarations);
    script_offer(world->script, vocabulary);
    script_offer(world->script, game_vocabulary);
    for (const struct constant *constant = constants; constant->name; constant++)
        script_offer_constant(world->script, constant->name, constant->value);
    return (struct loader){
        .world = world, .findings = findings, .held = array_new(), .globals = array_new()};
}

static void loader_free(struct loader *loader)
{
    dict_free(&loader->sources, NULL);
    dict_free(&loader->tables, NULL);
    dict_free(&loader->machines, NULL);
    value_release(loader->held);
    value_release(loader->globals);
    arena_free(&loader->arena);
}

void builder_load_alone(struct world *world, const char *path, struct findings *findings,
                        struct dict *tables)
{
    struct loader loader = loader_new(world, findings);
    loader.is_alone = true;
    struct value text = builder_read_file(AT_FDCWD, path);
    array_push_take(loader.held, text);
    run_source(&loader, path, text);
    install_chance(&loader);
    const struct source *source = loader.sources.first->item;
    for (const struct declaration *each = source->declarations; each; each = each->next) {
        if (each->table && dict_get(tables, each->name))
            complain(each, NULL, "'%s' is declared twice", each->name);
        if (each->table)
            dict_set(tables, each->name, each->table);
    }
    loader_free(&loader);
}

void builder_load_take(struct world *world, struct findings *findings, struct value sources)
{
    struct loader loader = loader_new(world, findings);
    MAPPING_EACH (pair, sources)
        run_source(&loader, value_as_text(pair->key), pair->value);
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
    buffer_free(&findings->warnings);
}
