#include "parser/syntax.h"

#include "base/words.h"
#include "text/grammar.h"

#include <assert.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { CURRENCY_WORDS = 3 };

enum argument_kind argument_kind(const char *name)
{
    static const struct {
        const char *name;
        enum argument_kind kind;
    } kinds[] = {
        {"item", KIND_ITEM},       {"thing", KIND_THING},   {"loose", KIND_LOOSE},
        {"someone", KIND_SOMEONE}, {"player", KIND_PLAYER}, {"character", KIND_CHARACTER},
        {"n", KIND_COUNT},         {"round", KIND_COUNT},   {"currency", KIND_CURRENCY},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (*name == *kinds[i].name && strcmp(name, kinds[i].name) == 0)
            return kinds[i].kind;
    return words_end_with(name, "...") ? KIND_REST : KIND_WORD;
}

struct token {
    const char *text; /* a word, or an argument's name; NULL after the last */
    enum argument_kind kind;
    bool is_argument, is_optional;
};

struct walk {
    struct tx *tx;
    const char *end;
    struct split split;
    size_t splits;
    int64_t bytes_left; /* that this alternative may still go over */
    split_visitor *visit;
    void *context;
};

static const char *after_word(const char *text)
{
    text += strcspn(text, " ");
    return text + strspn(text, " ");
}

char *span_text(struct tx *tx, struct span span)
{
    return words_trim(arena_copy(tx_arena(tx), span.start, (size_t)(span.end - span.start)));
}

bool read_currency(const struct world *world, const char *text, enum currency *currency)
{
    if (currency_parse(world, text, currency))
        return true;
    const char *space = strrchr(text, ' ');
    char name[PHRASE_LIMIT];
    return space && words_listed("coin coins piece pieces", space + 1) &&
           snprintf(name, sizeof name, "%.*s", (int)(space - text), text) > 0 &&
           currency_parse(world, name, currency);
}

/* Only an amount of money may be spelled out, since "one" also starts much else. */
static bool looks_right(struct tx *tx, const struct token *token, struct span span)
{
    enum currency currency;
    if (span.kind == KIND_CURRENCY)
        return read_currency(tx_world(tx), span_text(tx, span), &currency);
    return span.kind != KIND_COUNT || strchr("0123456789+-.", *span.start) ||
           (token[1].kind == KIND_CURRENCY &&
            grammar_read_number(words_lower(span_text(tx, span))));
}

/* Visits each way in which the text fits the tokens, shortest arguments first. True ends the walk.
 */
static bool fit(struct walk *walk, const struct token *token, const char *text, size_t count)
{
    if (!token->text) {
        walk->split.count = count;
        return !*text &&
               (walk->visit(&walk->split, walk->context) || ++walk->splits == SPLIT_LIMIT);
    }
    if (!*text)
        return token->is_optional && fit(walk, token + 1, text, count);
    if (!token->is_argument) {
        size_t length = strlen(token->text);
        return strncasecmp(text, token->text, length) == 0 &&
               (!text[length] || text[length] == ' ') &&
               fit(walk, token + 1, after_word(text), count);
    }
    assert(count < ARGUMENT_LIMIT);
    bool is_noun = kind_is_noun(token->kind), takes_many = is_noun || token->kind == KIND_REST;
    int words_left = takes_many ? INT_MAX : token->kind == KIND_CURRENCY ? CURRENCY_WORDS : 1;
    for (const char *end = text; *end && words_left && walk->bytes_left > 0; words_left--) {
        const char *next = takes_many && !token[1].text ? walk->end : after_word(end);
        /* The first split stands even so, as it is the one to complain of. */
        if (is_noun && walk->splits && next - text > PHRASE_LIMIT + 1)
            break;
        walk->bytes_left -= next - end;
        end = next;
        walk->split.spans[count] = (struct span){token->text, token->kind, text, end};
        if (looks_right(walk->tx, token, walk->split.spans[count]) &&
            fit(walk, token + 1, end, count + 1))
            return true;
    }
    return token->is_optional && fit(walk, token + 1, text, count);
}

/* Cuts the alternative up in place, and counts its plain words. */
static const struct token *tokens_of(struct tx *tx, char *alternative, size_t *words)
{
    size_t most = 2;
    for (const char *at = alternative; (at = strchr(at, ' ')); at++)
        most++;
    struct token *tokens = arena_alloc(tx_arena(tx), most * sizeof *tokens), *token = tokens;
    *words = 0;
    for (char *text; *(text = words_next(&alternative)); token++) {
        *token = (struct token){text, .is_argument = *text == '<' || *text == '[',
                                .is_optional = *text == '['};
        *words += !token->is_argument;
        if (!token->is_argument)
            continue;
        text[strlen(text) - 1] = '\0';
        token->kind = argument_kind(++token->text);
    }
    return tokens;
}

/* Whether some alternative has nothing in it but optional arguments. */
static bool may_stand_alone(const char *syntax)
{
    for (const char *at = syntax;; at++) {
        while (*at == ' ' || *at == '[')
            at = *at == ' ' ? at + 1 : strchrnul(at, ' ');
        if (!*at || *at == '|')
            return true;
        if (!(at = strchr(at, '|')))
            return false;
    }
}

/* If there is a split at all, the shortest arguments find it in one pass for each choice of
 * optional ones. So the cap on passes, which keeps the cost in step with the line, loses none. */
void syntax_splits(struct tx *tx, const char *syntax, const char *text, split_visitor *visit,
                   void *context)
{
    enum { PASSES = 2 << ARGUMENT_LIMIT };
    if (!*text) {
        if (!syntax || may_stand_alone(syntax))
            visit(&(struct split){0}, context);
        return;
    }
    struct walk walk = {tx, text + strlen(text), .visit = visit, .context = context};
    char *alternatives = arena_text(tx_arena(tx), syntax ? syntax : "");
    for (char *each; (each = strsep(&alternatives, "|"));) {
        walk.bytes_left = PASSES * (walk.end - text + PHRASE_LIMIT);
        if (fit(&walk, tokens_of(tx, each, &walk.split.words), text, 0))
            return;
    }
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
