#include "std/syntax.h"

#include "base/words.h"
#include "std/light.h"
#include "std/player.h"
#include "std/room.h"
#include "std/thing.h"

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

static bool looks_right(enum kind kind, const char *text)
{
    enum currency currency;
    if (kind == CURRENCY)
        return currency_parse(text, &currency);
    return kind != COUNT || strchr("0123456789+-.", text[0]);
}

/* Whether the text fits the syntax up to its end or its next alternative. */
static bool fit(struct tx *tx, const char *syntax, const char *text, struct order *order)
{
    if (!*syntax || *syntax == '|')
        return !*text;
    const char *rest = after_word(syntax);
    if (!*text)
        return *syntax == '[' && fit(tx, rest, text, order);
    char *token = copy_between(tx, syntax, rest);
    if (*token != '<' && *token != '[')
        return words_equal(token, copy_between(tx, text, after_word(text))) &&
               fit(tx, rest, after_word(text), order);

    token[strlen(token) - 1] = '\0';
    enum kind kind = kind_of(token + 1);
    size_t at = order->count;
    assert(at < ARGUMENT_LIMIT);
    bool takes_many = kind >= REST && kind <= LOOSE, is_last = !*rest || *rest == '|';
    for (const char *end = text; *end;) {
        end = takes_many && is_last ? end + strlen(end) : after_word(end);
        order->count = at + 1;
        if (fit(tx, rest, end, order)) {
            order->arguments[at] =
                (struct argument){.name = token + 1, .text = copy_between(tx, text, end)};
            if (looks_right(kind, order->arguments[at].text))
                return true;
        }
        if (!takes_many)
            break;
    }
    order->count = at;
    return *token == '[' && fit(tx, rest, text, order);
}

bool syntax_split(struct tx *tx, const char *text, struct order *order)
{
    const char *syntax = order->command->syntax ? order->command->syntax : "";
    while (!fit(tx, syntax, text, order)) {
        syntax = strchr(syntax, '|');
        if (!syntax)
            return false;
        syntax = after_word(syntax);
    }
    return true;
}

static const char *name_in(struct tx *tx, const struct order *order,
                           const struct argument *argument)
{
    return words_equal(argument->text, "me")
               ? player_name(order->actor)
               : words_lower(arena_text(tx_arena(tx), argument->text));
}

const char *syntax_absentee(struct tx *tx, const struct order *order)
{
    for (size_t i = 0; i < order->count; i++) {
        if (kind_of(order->arguments[i].name) != CHARACTER)
            continue;
        const char *name = name_in(tx, order, &order->arguments[i]);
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
    struct matches matches = match_things(tx, phrase, (struct object *[]){holder, NULL});
    for (struct object *inner = holder->first; inner && !matches.count; inner = inner->next)
        if (inner->first)
            matches = match_within(tx, phrase, inner);
    return matches;
}

static bool resolve_things(struct tx *tx, const struct order *order, struct argument *argument,
                           enum kind kind)
{
    struct object *room = room_if_lit(order->room);
    struct object *places[] = {kind >= SOMEONE ? room : order->actor, kind == THING ? room : NULL,
                               NULL};
    argument->matches = match_things(tx, argument->text, places);
    if (argument->matches.count)
        return true;
    /* A bag inside the item is found too, so that 'put' can say why the item cannot go there. */
    const struct matches *item = order_matches(order, "item");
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
    if (room_detail(tx, order->room, argument->text))
        return refuse(tx, "That is part of the place, and best left to it.");
    return refuse_unseen(tx, order->room, argument->text);
}

static bool resolve_player(struct tx *tx, const struct order *order, struct argument *argument,
                           enum kind kind)
{
    const char *name = name_in(tx, order, argument);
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
static bool means_a_player(struct tx *tx, const struct order *order,
                           const struct argument *argument)
{
    const char *name = name_in(tx, order, argument);
    const struct object *player = find_player(tx_world(tx), name);
    if (!player)
        return false;
    struct object *places[] = {room_if_lit(order->room), NULL};
    struct matches namesakes = match_things(tx, tx_format(tx, "all %s", name), places);
    for (size_t i = 0; i < namesakes.count; i++) {
        if (!is_person(namesakes.things[i]->blueprint))
            continue;
        if (player != order->actor && player->environment == order->room)
            refuse(tx, "Which do you mean? Say 'the %s' for %s, or 'player %s' for the player.",
                   name, thing_the(tx, namesakes.things[i]), name);
        return false;
    }
    return true;
}

bool syntax_resolve(struct tx *tx, struct order *order)
{
    for (size_t i = 0; i < order->count && !tx_is_doomed(tx); i++) {
        struct argument *argument = &order->arguments[i];
        enum kind kind = kind_of(argument->name);
        if (kind == SOMEONE && means_a_player(tx, order, argument))
            kind = PLAYER;
        if (kind >= ITEM && kind <= LOOSE)
            resolve_things(tx, order, argument, kind);
        else if (kind == PLAYER || kind == CHARACTER)
            resolve_player(tx, order, argument, kind);
        else if (kind == COUNT)
            read_count(tx, argument->text, &argument->number);
    }
    return !tx_is_doomed(tx);
}

static const struct argument *argument_of(const struct order *order, const char *name)
{
    static const struct argument absent;
    size_t length = strlen(name);
    for (size_t i = 0; i < order->count; i++) {
        const char *own = order->arguments[i].name;
        if (strncmp(own, name, length) == 0 && (!own[length] || own[length] == '.'))
            return &order->arguments[i];
    }
    return &absent;
}

const char *order_text(const struct order *order, const char *name)
{
    return argument_of(order, name)->text;
}

const struct matches *order_matches(const struct order *order, const char *name)
{
    return &argument_of(order, name)->matches;
}

struct object *order_object(const struct order *order, const char *name)
{
    const struct matches *matches = order_matches(order, name);
    return matches->count ? matches->things[0] : NULL;
}

int64_t order_number(const struct order *order, const char *name)
{
    return argument_of(order, name)->number;
}

enum currency order_currency(const struct order *order)
{
    enum currency currency = GOLD;
    currency_parse(order_text(order, "currency"), &currency);
    return currency;
}
