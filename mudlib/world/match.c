#include "world/match.h"

#include "base/words.h"
#include "session/pronouns.h"
#include "text/grammar.h"
#include "world/container.h"
#include "world/light.h"
#include "world/living.h"
#include "world/room.h"
#include "world/scope.h"
#include "world/thing.h"

#include <string.h>

enum { LIST_LIMIT = 8 };

static bool skip_word(char **phrase, const char *word)
{
    size_t length = strlen(word);
    if (strncmp(*phrase, word, length) != 0 || (*phrase)[length] != ' ')
        return false;
    *phrase += length + strspn(*phrase + length, " ");
    return true;
}

char *match_tidy(struct tx *tx, const char *phrase)
{
    char *text = words_trim(words_lower(arena_text(tx_arena(tx), phrase)));
    static const char *const articles[] = {"the", "a", "an", "my", "some"};
    for (size_t i = 0; i < COUNT_OF(articles); i++)
        skip_word(&text, articles[i]);
    return text;
}

static struct matches find_one_name(struct tx *tx, struct scope *scope, const char *typed,
                                    const struct object *other_than)
{
    struct phrase phrase = phrase_read(tx, typed, NUMBER_COUNTS);
    if (!phrase.has_number)
        return scope_search(tx, scope, phrase, other_than);
    struct matches named =
        scope_search(tx, scope, phrase_read(tx, typed, NUMBER_IN_NAME), other_than);
    if (named.count)
        return named;
    struct matches counted = scope_search(tx, scope, phrase, other_than);
    if (!counted.count)
        named = scope_search(tx, scope, phrase_read(tx, typed, NUMBER_AS_WORD), other_than);
    return named.count ? named : counted;
}

/* Cuts the text at the first of the separators, and gives what follows it; or NULL. */
static char *cut_at(char *text, const char *const *separators)
{
    for (char *at = text; (at = strpbrk(at, " ,")); at++)
        for (const char *const *each = separators; *each; each++)
            if (words_start_with(at, *each)) {
                *at = '\0';
                return at + strlen(*each);
            }
    return NULL;
}

/* Notes the things of "hat, coat and 2 torches". False unless each name fits something. */
static bool mark_listed(struct tx *tx, struct scope *scope, char *list, bool are_meant,
                        struct dict *marked)
{
    static const char *const separators[] = {", and ", " and ", ",", NULL};
    for (size_t count = 0; list; count++) {
        char *name = list;
        list = cut_at(list, separators);
        struct matches matches = find_one_name(tx, scope, name, NULL);
        /* To spare "the sack" is to spare both, if there are two. */
        if (!are_meant && !matches.is_all && !phrase_read(tx, name, NUMBER_COUNTS).nth)
            matches = find_one_name(tx, scope, tx_format(tx, "all %s", name), NULL);
        if (!matches.count || count == LIST_LIMIT)
            return false;
        for (size_t i = 0; i < matches.count; i++)
            dict_set_id(marked, matches.things[i]->id, are_meant ? matches.things[i] : NULL);
    }
    return true;
}

struct matches match_in(struct tx *tx, struct scope *scope, const char *typed,
                        const struct object *other_than)
{
    struct matches matches = find_one_name(tx, scope, typed, other_than);
    if (matches.count || strnlen(typed, PHRASE_LIMIT + 1) > PHRASE_LIMIT)
        return matches;
    char *wanted = arena_text(tx_arena(tx), typed),
         *spared = cut_at(wanted, (const char *[]){" but ", " except ", NULL});
    if (!spared && !strchr(wanted, ',') && !strcasestr(wanted, " and "))
        return matches;
    struct dict marked = {.is_trusted = true};
    if (mark_listed(tx, scope, wanted, true, &marked) &&
        (!spared || mark_listed(tx, scope, spared, false, &marked))) {
        matches = (struct matches){
            arena_alloc(tx_arena(tx), marked.count * sizeof(struct object *)), .is_all = true};
        DICT_EACH (entry, &marked)
            matches.things[matches.count++] = entry->item;
    }
    dict_free(&marked, NULL);
    return matches;
}

struct matches match_things(struct tx *tx, const char *typed, struct object *const *places)
{
    return match_in(tx, match_scope(tx, places), typed, NULL);
}

struct matches match_choices(struct tx *tx, const char *typed, struct object *const *places)
{
    struct scope *scope = match_scope(tx, places);
    struct matches first = match_in(tx, scope, typed, NULL);
    if (!first.count || first.is_all || phrase_read(tx, typed, NUMBER_COUNTS).nth)
        return first;
    struct matches all = match_in(tx, scope, tx_format(tx, "all %s", typed), NULL);
    struct matches choices = {arena_alloc(tx_arena(tx), (1 + all.count) * sizeof(struct object *)),
                              .count = 1};
    choices.things[0] = first.things[0];
    for (size_t i = 0; i < all.count; i++)
        if (all.things[i] != first.things[0] && is_listed(all.things[i]))
            choices.things[choices.count++] = all.things[i];
    return choices;
}

void match_remember(struct tx *tx, struct matches named)
{
    pronouns_note(tx, named.things, named.is_all ? named.count : named.count > 0);
    if (named.count && (is_living(named.things[0]) || is_person(named.things[0]->blueprint)))
        pronouns_note_person(tx, named.things[0]);
}

void match_remember_one(struct tx *tx, struct object *thing)
{
    match_remember(tx, (struct matches){.things = &thing, .count = 1});
}

static bool fits(struct tx *tx, struct naming naming, const char *typed)
{
    struct phrase phrase = phrase_read(tx, typed, NUMBER_AS_WORD);
    return naming_fit(tx, &naming, &phrase) != FIT_NONE;
}

bool match_blueprint(struct tx *tx, const char *typed, const struct blueprint *blueprint)
{
    return fits(tx, naming_of_blueprint(tx, blueprint), typed);
}

bool match_thing(struct tx *tx, const char *typed, struct object *thing)
{
    return fits(tx, naming_of(tx, thing), typed);
}

struct object *match_one(struct tx *tx, struct object *room, const char *phrase,
                         bool (*is_of_kind)(const struct object *thing), const char *kind)
{
    if (!room_is_lit(room)) {
        refuse_unseen(tx, room, kind);
        return NULL;
    }
    struct matches all = match_all_that(tx, room, is_of_kind);
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++)
        if (phrase ? match_thing(tx, phrase, all.things[i]) : is_listed(all.things[i]))
            all.things[count++] = all.things[i];
    const char **names = things_counted(tx, all.things, count, &count);
    if (count > 1)
        refuse(tx, "Which do you mean: %s?", grammar_list(tx_arena(tx), names, count, "or"));
    else if (!count)
        refuse_unseen(tx, room, phrase ? phrase : kind);
    return count == 1 ? all.things[0] : NULL;
}

struct matches match_narrow(struct matches matches, bool (*is_meant)(const struct object *thing))
{
    size_t wanted = matches.count, fitting = matches.count + matches.spare;
    if (!matches.is_all)
        return matches;
    matches.count = matches.spare = 0;
    for (size_t i = 0; i < fitting && matches.count < wanted; i++)
        if (is_meant(matches.things[i]))
            matches.things[matches.count++] = matches.things[i];
    return matches;
}
