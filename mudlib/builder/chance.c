/* A file's tables, globals and machines stand or fall together. Other files may have built on those
 * of a file that falls, so everything is then prepared again without it. */
#include "private.h"

static bool note_table(struct declaration *declaration)
{
    struct dict *tables = &declaration->source->loader->tables;
    const struct declaration *first = dict_get(tables, declaration->name);
    if (first)
        return complain(declaration, NULL, "the loot table '%s' is also declared in %s",
                        declaration->name, first->source->file);
    dict_set(tables, declaration->name, declaration);
    return true;
}

/* Spoils each file in which the step fails, and returns whether there was none. */
static bool try_each(struct loader *loader, enum declaration_kind kind,
                     bool (*step)(struct declaration *declaration))
{
    bool all_fine = true;
    DICT_EACH (entry, &loader->sources) {
        struct source *source = entry->item;
        if (source->is_spoiled)
            continue;
        bool fine = true;
        for (struct declaration *each = source->declarations; each; each = each->next)
            fine &= each->kind != kind || step(each);
        source->is_spoiled = !fine;
        all_fine &= fine;
    }
    return all_fine;
}

static bool prepare_all(struct loader *loader)
{
    DICT_EACH (entry, &loader->tables) {
        struct declaration *table = entry->item;
        table->progress = table->source->is_spoiled ? FAILED : WAITING;
    }
    DICT_EACH (entry, &loader->machines)
        dict_set(&loader->machines, entry->key, NULL);
    value_release(loader->globals);
    loader->globals = array_new();
    return try_each(loader, DECLARE_TABLE, prepare_table) &&
           try_each(loader, DECLARE_GLOBALS, prepare_globals) &&
           try_each(loader, DECLARE_MACHINE, prepare_machine);
}

void install_chance(struct loader *loader)
{
    try_each(loader, DECLARE_TABLE, note_table);
    /* Each failure spoils at least one more file, so this ends. */
    while (!prepare_all(loader))
        continue;
    DICT_EACH (entry, &loader->tables) {
        const struct declaration *table = entry->item;
        if (!table->source->is_spoiled)
            loot_register(loader->world, table->table);
    }
    DICT_EACH (entry, &loader->machines)
        define_machine(entry->item);
}
