/* A blueprint that a hook names would otherwise be missed until a player met it. */
#include "base/words.h"
#include "world/declared.h"

#include <string.h>

/* Past the likes of [==[ ... ]==], or NULL if none starts here. */
static const char *after_long_bracket(struct arena *arena, const char *at)
{
    size_t level = *at == '[' ? strspn(at + 1, "=") : 0;
    if (*at != '[' || at[level + 1] != '[')
        return NULL;
    const char *close = arena_format(arena, "]%.*s]", (int)level, at + 1), *end = strstr(at, close);
    return end ? end + strlen(close) : at + strlen(at);
}

/* Past a whole comment or string, or else one byte. */
static const char *after_piece(struct arena *arena, const char *at)
{
    bool is_comment = words_start_with(at, "--");
    const char *end = after_long_bracket(arena, is_comment ? at + 2 : at);
    if (end || is_comment)
        return end ? end : strchrnul(at, '\n');
    if (*at != '"' && *at != '\'')
        return at + 1;
    for (end = at + 1; *end && *end != *at;)
        end += end[0] == '\\' && end[1] ? 2 : 1;
    return *end ? end + 1 : end;
}

static void check_source(struct arena *arena, const struct source *source)
{
    static const char call[] = "clone_object(\"";
    for (const char *at = source->text; *at; at = after_piece(arena, at)) {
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
