/* The declarations, which only collect what a file says, and complaints about them. */
#include "keys.h"

#include "base/words.h"

#include <ctype.h>
#include <string.h>

struct declarer {
    enum declaration_kind kind;
    const char *type;
};

const char *declared_type(const struct script_function *declaration)
{
    return ((const struct declarer *)declaration->data)->type;
}

static bool declare(struct script_call *call)
{
    struct source *source = call->loader;
    struct loader *loader = source->loader;
    enum declaration_kind kind = ((const struct declarer *)call->data)->kind;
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

#define DECLARES(kind, type) declare, &(const struct declarer){kind, type}, .is_declaration = true

const struct script_function declarations[] = {
    {"room", "table fields", DECLARES(DECLARE_ROOM, "Room"), .help = "Makes this file a room."},
    {"thing", "table fields", DECLARES(DECLARE_THING, "Thing"), .help = "Makes this file a thing."},
    {"monster", "table fields", DECLARES(DECLARE_MONSTER, "Monster"),
     .help = "Makes this file a monster."},
    {"quest", "string id, table fields", DECLARES(DECLARE_QUEST, "Quest"),
     .help = "Declares a quest, whose steps hooks solve with `quest_solve`."},
    {"prize", "string id, table fields", DECLARES(DECLARE_PRIZE, "Thing"),
     .help = "Makes this file a thing that raffles and `grant` know by this id."},
    {"loot_table", "string name, table entries", DECLARES(DECLARE_TABLE, "LootTable"),
     .help = "Declares a table of weighted chances."},
    {"gachapon", "table fields", DECLARES(DECLARE_MACHINE, "Gachapon"),
     .help = "Declares a machine that takes a token and gives one of its items."},
    {"gachapon_globals", "table items", DECLARES(DECLARE_GLOBALS, "Globals"),
     .help = "Adds items to every machine."},
    {"item_set", "string name, table fields", DECLARES(DECLARE_SET, "ItemSet"),
     .help = "Declares gear that gives bonuses when used together."},
    {"raffle", "string name, table terms", DECLARES(DECLARE_RAFFLE, "Raffle"),
     .help = "Declares a raffle, which is started once and is then the wizards' to change."},
    {"help", "string topic, string text", DECLARES(DECLARE_HELP, NULL),
     .help = "Declares a help topic."},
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

bool check_fields(const struct declaration *declaration, struct value fields,
                  const struct key *known)
{
    MAPPING_EACH (pair, fields) {
        struct nearest nearest = {.typed = value_as_text(pair->key)};
        const struct key *each = known;
        for (; each->name && strcmp(each->name, nearest.typed) != 0; each++)
            nearest_offer(&nearest, each->name);
        if (!each->name && pair->key.type == VALUE_STRING)
            return complain_of_key(declaration, nearest.typed, nearest.best);
    }
    return true;
}
