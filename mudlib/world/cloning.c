/* A blueprint that a hook names would otherwise be missed until a player met it. */
#include "base/words.h"
#include "world/declared.h"

#include <string.h>

static void check_source(struct arena *arena, const struct source *source)
{
    static const char call[] = "clone_object(\"";
    for (const char *at = source->text; *at; at = source_after_piece(arena, at)) {
        if (strncmp(at, call, strlen(call)) != 0)
            continue;
        const char *name = at + strlen(call);
        size_t length = strcspn(name, "\"\n");
        if (words_start_with(name + length, "\","))
            check_reference(source->declarations, &thing_referent, arena_copy(arena, name, length));
    }
}

void check_cloning(struct loader *loader)
{
    DICT_EACH (entry, &loader->sources) {
        const struct source *source = entry->item;
        if (source->declarations && !source->is_spoiled && strstr(source->text, "clone_object"))
            check_source(&loader->arena, source);
    }
}
