/* The declarations, which only collect what a file says, and complaints about them. */
#include "private.h"

#include "base/words.h"

#include <ctype.h>
#include <string.h>

static bool declare(struct script_call *call)
{
    struct source *source = call->loader;
    struct loader *loader = source->loader;
    enum declaration_kind kind = *(const enum declaration_kind *)call->data;
    bool is_named = call->args[0].type == VALUE_STRING, is_blueprint = kind <= DECLARE_PRIZE;
    const char *name = is_named                  ? value_as_text(call->args[0])
                       : kind == DECLARE_MACHINE ? mapping_text(call->args[0], "name")
                                                 : "";
    const char *slash = strrchr(source->name, '/');
    if (is_blueprint && source->blueprint)
        return tx_fault(call->tx,
                        "a file is one blueprint, and this one has declared it at line %d",
                        source->blueprint->line);
    struct declaration *declaration = arena_alloc(&loader->arena, sizeof *declaration),
                       **end = &source->declarations;
    *declaration = (struct declaration){
        .source = source,
        .kind = kind,
        .name = is_named || *name ? arena_text(&loader->arena, name)
                : slash           ? slash + 1
                                  : source->name,
        .fields = call->args[is_named],
        .line = call->line,
    };
    array_push_take(loader->held, value_retain(declaration->fields));
    while (*end)
        end = &(*end)->next;
    *end = declaration;
    if (is_blueprint)
        source->blueprint = declaration;
    return true;
}

#define DECLARES(kind) declare, &(const enum declaration_kind){kind}, .is_declaration = true

const struct script_function declarations[] = {
    {"room", "table fields", DECLARES(DECLARE_ROOM)},
    {"thing", "table fields", DECLARES(DECLARE_THING)},
    {"monster", "table fields", DECLARES(DECLARE_MONSTER)},
    {"quest", "string id, table fields", DECLARES(DECLARE_QUEST)},
    {"prize", "string id, table fields", DECLARES(DECLARE_PRIZE)},
    {"loot_table", "string name, table entries", DECLARES(DECLARE_TABLE)},
    {"gachapon", "table fields", DECLARES(DECLARE_MACHINE)},
    {"gachapon_globals", "table items", DECLARES(DECLARE_GLOBALS)},
    {"item_set", "string name, table fields", DECLARES(DECLARE_SET)},
    {"raffle", "string name, table terms", DECLARES(DECLARE_RAFFLE)},
    {"help", "string topic, string text", DECLARES(DECLARE_HELP)},
    {0},
};

static bool is_name_letter(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_';
}

/* Lua knows only the line of the whole declaration, so the word is looked for in the text after
 * it: as a key before =, a whole quoted string, or a number. */
static int line_of(const struct declaration *declaration, const char *word)
{
    size_t length = word ? strlen(word) : 0;
    int line = 1, found = declaration->line, to_pass = declaration->repeats;
    const char *text = declaration->source->text;
    for (const char *at = text; length && *at; line += *at++ == '\n') {
        if (line < declaration->line || at == text || is_name_letter(at[-1]) ||
            strncmp(at, word, length) != 0)
            continue;
        const char *after = at + length;
        if (after[strspn(after, " \t")] == '=' || (*after == at[-1] && strchr("\"'", *after)) ||
            (isdigit((unsigned char)*word) && !is_name_letter(*after))) {
            found = line;
            if (!to_pass--)
                break;
        }
    }
    return found;
}

bool complain(const struct declaration *declaration, const char *word, const char *format, ...)
{
    struct buffer *problems = &declaration->source->loader->findings->problems;
    buffer_printf(problems, "%s:%d: ", declaration->source->file,
                  line_of(declaration, declaration->culprit ? declaration->culprit : word));
    va_list args;
    va_start(args, format);
    buffer_vprintf(problems, format, args);
    va_end(args);
    buffer_add_byte(problems, '\n');
    return false;
}

bool complain_of_key(const struct declaration *declaration, const char *key, const char *nearest)
{
    if (!*key)
        return complain(declaration, NULL, "a value here has no key; write key = value");
    if (nearest)
        return complain(declaration, key, "unknown key '%s'; did you mean '%s'?", key, nearest);
    return complain(declaration, key, "unknown key '%s'", key);
}

bool check_keys(const struct declaration *declaration, struct value fields,
                const char *const *known)
{
    MAPPING_EACH (pair, fields) {
        struct nearest nearest = {.typed = value_as_text(pair->key)};
        const char *const *each = known;
        for (; *each && strcmp(*each, nearest.typed) != 0; each++)
            nearest_offer(&nearest, *each);
        if (!*each && pair->key.type == VALUE_STRING)
            return complain_of_key(declaration, nearest.typed, nearest.best);
    }
    return true;
}
