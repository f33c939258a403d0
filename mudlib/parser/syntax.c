#include "parser/syntax.h"

#include "base/words.h"
#include "core/player.h"
#include "world/container.h"
#include "world/light.h"
#include "world/room.h"
#include "world/thing.h"

#include <assert.h>
#include <string.h>

enum kind { WORD, REST, ITEM, THING, SOMEONE, LOOSE, PLAYER, CHARACTER, COUNT, CURRENCY };

static enum kind kind_of(const char *name)
{
    static const struct {
        const char *name;
        enum kind kind;
    } kinds[] = {
        {"item", ITEM},       {"thing", THING},   {"loose", LOOSE},
        {"someone", SOMEONE}, {"player", PLAYER}, {"character", CHARACTER},
        {"n", COUNT},         {"round", COUNT},   {"currency", CURRENCY},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (strcmp(name, kinds[i].name) == 0)
            return kinds[i].kind;
    return words_end_with(name, "...") ? REST : WORD;
}

static const char *after_word(const char *text)
{
    text += strcspn(text, " ");
    return text + strspn(text, " ");
}

static char *copy_between(struct tx *tx, const char *start, const char *end)
{
    return words_trim(arena_copy(tx_arena(tx), start, (size_t)(end - start)));
}

static bool looks_right(const struct tx *tx, enum kind kind, const char *text)
{
    enum currency currency;
    if (kind == CURRENCY)
        return currency_parse(tx_world(tx), text, &currency);
    return kind != COUNT || strchr("0123456789+-.", text[0]);
}

/* Whether the text fits the syntax up to its end or its next alternative. */
static bool fit(struct tx *tx, const char *syntax, const char *text, struct parsed_command *parsed)
{
    if (!*syntax || *syntax == '|')
        return !*text;
    const char *rest = after_word(syntax);
    if (!*text)
        return *syntax == '[' && fit(tx, rest, text, parsed);
    char *token = copy_between(tx, syntax, rest);
    if (*token != '<' && *token != '[')
        return words_equal(token, copy_between(tx, text, after_word(text))) &&
               fit(tx, rest, after_word(text), parsed);

    token[strlen(token) - 1] = '\0';
    enum kind kind = kind_of(token + 1);
    size_t at = parsed->count;
    assert(at < ARGUMENT_LIMIT);
    bool takes_many = kind >= REST && kind <= LOOSE, is_last = !*rest || *rest == '|';
    for (const char *end = text; *end;) {
        end = takes_many && is_last ? end + strlen(end) : after_word(end);
        parsed->count = at + 1;
        if (fit(tx, rest, end, parsed)) {
            parsed->arguments[at] =
                (struct argument){.name = token + 1, .text = copy_between(tx, text, end)};
            if (looks_right(tx, kind, parsed->arguments[at].text))
                return true;
        }
        if (!takes_many)
            break;
    }
    parsed->count = at;
    return *token == '[' && fit(tx, rest, text, parsed);
}

bool syntax_split(struct tx *tx, const char *text, struct parsed_command *parsed)
{
    const char *syntax = parsed->command->syntax ? parsed->command->syntax : "";
    while (!fit(tx, syntax, text, parsed)) {
        syntax = strchr(syntax, '|');
        if (!syntax)
            return false;
        syntax = after_word(syntax);
    }
    return true;
}

static bool is_well_formed(const char *token)
{
    size_t marks = *token == '<' || *token == '[',
           length = strspn(token + marks, "abcdefghijklmnopqrstuvwxyz_0123456789");
    const char *end = token + marks + length;
    if (marks && words_start_with(end, "..."))
        end += strlen("...");
    return length && strcmp(end, !marks ? "" : *token == '<' ? ">" : "]") == 0;
}

const char *syntax_problem(struct arena *arena, const char *syntax)
{
    char *rest = arena_text(arena, syntax);
    const char *names[ARGUMENT_LIMIT];
    size_t count = 0;
    for (const char *token; *(token = words_next(&rest));) {
        bool is_bar = strcmp(token, "|") == 0;
        count = is_bar ? 0 : count;
        if (!is_bar && !is_well_formed(token))
            return arena_format(
                arena,
                "'%s' is not a word in lower case, a <needed> or an [optional] argument, or |",
                token);
        if (*token != '<' && *token != '[')
            continue;
        if (count == ARGUMENT_LIMIT)
            return arena_format(arena, "it has too many arguments: the limit is %d",
                                ARGUMENT_LIMIT);
        const char *name = arena_copy(arena, token + 1, strcspn(token + 1, ".>]"));
        for (size_t i = 0; i < count; i++)
            if (strcmp(names[i], name) == 0)
                return arena_format(
                    arena, "two arguments are called '%s', and 'args' can hold only one", name);
        names[count++] = name;
    }
    return NULL;
}

static const char *name_in(struct tx *tx, const struct parsed_command *parsed,
                           const struct argument *argument)
{
    return words_equal(argument->text, "me")
               ? player_name(parsed->actor)
               : words_lower(arena_text(tx_arena(tx), argument->text));
}

const char *syntax_absentee(struct tx *tx, const struct parsed_command *parsed)
{
    for (size_t i = 0; i < parsed->count; i++) {
        if (kind_of(parsed->arguments[i].name) != CHARACTER)
            continue;
        const char *name = name_in(tx, parsed, &parsed->arguments[i]);
        if (player_name_is_valid(name) && !player_in_memory(tx_world(tx), name))
            return name;
    }
    return NULL;
}

bool read_count(struct tx *tx, const char *text, int64_t *count)
{
    const char *problem = words_to_int(text, count);
    if (problem)
        return refuse(tx, "'%s' %s.", text, problem);
    return *count > 0 || refuse(tx, "'%s' is %s: the number must be at least 1.", text,
                                *count ? "negative" : "zero");
}

static struct matches match_within(struct tx *tx, const char *phrase, struct object *holder)
{
    if (is_closed(holder))
        return (struct matches){0};
    struct matches matches = match_things(tx, phrase, (struct object *[]){holder, NULL});
    for (struct object *inner = holder->first; inner && !matches.count; inner = inner->next)
        if (inner->first)
            matches = match_within(tx, phrase, inner);
    return matches;
}

static bool resolve_things(struct tx *tx, const struct parsed_command *parsed,
                           struct argument *argument, enum kind kind)
{
    struct object *room = room_if_lit(parsed->room);
    struct object *places[] = {kind >= SOMEONE ? room : parsed->actor, kind == THING ? room : NULL,
                               NULL};
    argument->matches = match_things(tx, argument->text, places);
    if (argument->matches.count)
        return true;
    /* A bag inside the item is found too, so that 'put' can say why the item cannot go there. */
    const struct matches *item = parsed_matches(parsed, "item");
    struct matches packed = kind == THING && item->count && !item->is_all
                                ? match_within(tx, argument->text, item->things[0])
                                : argument->matches;
    if (packed.count) {
        argument->matches = packed;
        return true;
    }
    if (kind == ITEM)
        return argument->matches.is_all ? refuse(tx, "You have nothing of the kind.")
                                        : refuse(tx, "You have no '%s'.", argument->text);
    if (!room && argument->matches.is_all)
        return refuse(tx, "It is too dark to find anything here.");
    if (room_detail(tx, parsed->room, argument->text))
        return refuse(tx, "That is part of the place, and best left to it.");
    return refuse_unseen(tx, parsed->room, argument->text);
}

static bool resolve_player(struct tx *tx, const struct parsed_command *parsed,
                           struct argument *argument, enum kind kind)
{
    const char *name = name_in(tx, parsed, argument);
    struct object *player =
        kind == PLAYER ? find_player(tx_world(tx), name) : player_in_memory(tx_world(tx), name);
    if (!player)
        return refuse(tx,
                      kind == PLAYER ? "Nobody called '%s' is in the game."
                                     : "There is no character called '%s'.",
                      argument->text);
    argument->matches =
        (struct matches){.things = arena_alloc(tx_arena(tx), sizeof(struct object *)), .count = 1};
    argument->matches.things[0] = player;
    return true;
}

/* A character may be older than one of the world's people who answers to the same name. */
static bool means_a_player(struct tx *tx, const struct parsed_command *parsed,
                           const struct argument *argument)
{
    const char *name = name_in(tx, parsed, argument);
    const struct object *player = find_player(tx_world(tx), name);
    if (!player)
        return false;
    struct object *places[] = {room_if_lit(parsed->room), NULL};
    struct matches namesakes = match_things(tx, tx_format(tx, "all %s", name), places);
    for (size_t i = 0; i < namesakes.count; i++) {
        if (!is_person(namesakes.things[i]->blueprint))
            continue;
        if (player != parsed->actor && player->environment == parsed->room)
            refuse(tx, "Which do you mean? Say 'the %s' for %s, or 'player %s' for the player.",
                   name, thing_the(tx, namesakes.things[i]), name);
        return false;
    }
    return true;
}

bool syntax_resolve(struct tx *tx, struct parsed_command *parsed)
{
    for (size_t i = 0; i < parsed->count && !tx_is_doomed(tx); i++) {
        struct argument *argument = &parsed->arguments[i];
        enum kind kind = kind_of(argument->name);
        if (kind == SOMEONE && means_a_player(tx, parsed, argument))
            kind = PLAYER;
        if (kind >= ITEM && kind <= LOOSE)
            resolve_things(tx, parsed, argument, kind);
        else if (kind == PLAYER || kind == CHARACTER)
            resolve_player(tx, parsed, argument, kind);
        else if (kind == COUNT)
            read_count(tx, argument->text, &argument->number);
    }
    return !tx_is_doomed(tx);
}

static const struct argument *argument_of(const struct parsed_command *parsed, const char *name)
{
    static const struct argument absent;
    size_t length = strlen(name);
    for (size_t i = 0; i < parsed->count; i++) {
        const char *own = parsed->arguments[i].name;
        if (strncmp(own, name, length) == 0 && (!own[length] || own[length] == '.'))
            return &parsed->arguments[i];
    }
    return &absent;
}

const char *parsed_text(const struct parsed_command *parsed, const char *name)
{
    return argument_of(parsed, name)->text;
}

const struct matches *parsed_matches(const struct parsed_command *parsed, const char *name)
{
    return &argument_of(parsed, name)->matches;
}

struct object *parsed_object(const struct parsed_command *parsed, const char *name)
{
    const struct matches *matches = parsed_matches(parsed, name);
    return matches->count ? matches->things[0] : NULL;
}

int64_t parsed_number(const struct parsed_command *parsed, const char *name)
{
    return argument_of(parsed, name)->number;
}

enum currency parsed_currency(const struct tx *tx, const struct parsed_command *parsed)
{
    enum currency currency = FIRST_MONEY;
    currency_parse(tx_world(tx), parsed_text(parsed, "currency"), &currency);
    return currency;
}

static struct value argument_value_new(struct tx *tx, const struct argument *argument)
{
    enum currency currency;
    enum kind kind = kind_of(argument->name);
    if (argument->matches.count > 1)
        refuse(tx, "One at a time, please.");
    if (argument->matches.count)
        return object_value(argument->matches.things[0]);
    if (kind == CURRENCY && currency_parse(tx_world(tx), argument->text, &currency))
        return string_new(currency_name(tx_world(tx), currency));
    return kind == COUNT ? value_int(argument->number) : string_new(argument->text);
}

struct value syntax_arguments(struct tx *tx, const struct parsed_command *parsed)
{
    struct value arguments = tx_hold_take(tx, mapping_new());
    for (size_t i = 0; i < parsed->count; i++) {
        const char *name = parsed->arguments[i].name;
        mapping_set_take(arguments, arena_copy(tx_arena(tx), name, strcspn(name, ".")),
                         argument_value_new(tx, &parsed->arguments[i]));
    }
    return arguments;
}
