#include "world/match.h"

#include "base/words.h"
#include "core/player.h"
#include "text/grammar.h"
#include "world/container.h"
#include "world/light.h"
#include "world/room.h"
#include "world/thing.h"

#include <string.h>

enum { LIST_LIMIT = 8 };

struct scope {
    struct matches all;
    struct naming **namings; /* of the first `described`; a run of like things shares one */
    size_t described;
    struct lexicon lexicon;
};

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

static size_t count_in(const struct object *place)
{
    size_t count = 0;
    INVENTORY_EACH (item, place)
        count++;
    return count;
}

struct matches match_everything(struct tx *tx, const struct object *place)
{
    struct matches matches = {
        .things = arena_alloc(tx_arena(tx), count_in(place) * sizeof(struct object *)),
        .is_all = true};
    INVENTORY_EACH (item, place)
        matches.things[matches.count++] = item;
    return matches;
}

struct matches match_all_that(struct tx *tx, const struct object *place,
                              bool (*is_meant)(const struct object *thing))
{
    struct buffer *found = tx_buffer(tx);
    INVENTORY_EACH (item, place)
        if (is_meant(item))
            buffer_add(found, &item, sizeof(struct object *));
    return (struct matches){.things = (void *)found->data,
                            .count = found->length / sizeof(struct object *),
                            .is_all = true};
}

/* A short may be a script that moves things, so a search walks over this copy. */
static struct matches candidates_in(struct tx *tx, struct object *const *places)
{
    struct buffer *found = tx_buffer(tx);
    for (int wants_players = 0; wants_players <= 1; wants_players++)
        for (size_t i = 0; places[i]; i++)
            INVENTORY_EACH (item, places[i])
                if (is_player(item) == wants_players)
                    buffer_add(found, &item, sizeof(struct object *));
    return (struct matches){.things = (void *)found->data,
                            .count = found->length / sizeof(struct object *)};
}

struct scope *match_scope(struct tx *tx, struct object *const *places)
{
    struct scope *scope = arena_alloc(tx_arena(tx), sizeof *scope);
    scope->all = candidates_in(tx, places);
    scope->namings = arena_alloc(tx_arena(tx), scope->all.count * sizeof(struct naming *));
    return scope;
}

/* They are asked for in order. */
static struct naming *naming_at(struct tx *tx, struct scope *scope, size_t at)
{
    if (at < scope->described)
        return scope->namings[at];
    struct naming naming = naming_of(tx, scope->all.things[scope->described++]);
    if (at && naming_equal(&naming, scope->namings[at - 1]))
        return scope->namings[at] = scope->namings[at - 1];
    scope->namings[at] = arena_alloc(tx_arena(tx), sizeof naming);
    /* What a script returned may go when a taker of the line declines. */
    naming.short_name = arena_text(tx_arena(tx), naming.short_name);
    *scope->namings[at] = naming;
    return scope->namings[at];
}

/* A phrase that says neither which nor how many means the first of its best fits, or all of them if
 * it is their plural. */
static struct matches search(struct tx *tx, struct scope *scope, struct phrase phrase,
                             const struct object *other_than)
{
    struct buffer *found = tx_buffer(tx);
    enum fit fit = FIT_NONE, best = FIT_NONE;
    int64_t seen = 0;
    phrase_enter(&phrase, &scope->lexicon);
    for (size_t i = 0; i < scope->all.count && !phrase.fits_nothing && best != FIT_NAME; i++) {
        struct object *thing = scope->all.things[i];
        struct naming *naming = naming_at(tx, scope, i);
        if (best && naming->is_player)
            break;
        if (!i || naming != scope->namings[i - 1])
            fit = naming_fit(tx, naming, &phrase);
        if (!fit || (!phrase.count && !is_listed(thing)))
            continue;
        if (phrase.is_all) {
            buffer_add(found, &thing, sizeof(struct object *));
        } else if (phrase.nth ? ++seen == phrase.nth
                              : thing != other_than && (fit > best || fit == FIT_PLURAL)) {
            buffer_cut(found, fit == best ? found->length : 0);
            buffer_add(found, &thing, sizeof(struct object *));
            best = phrase.nth ? FIT_NAME : fit;
        }
    }
    size_t count = found->length / sizeof(struct object *),
           spare = phrase.most ? (size_t)greatest(0, (int64_t)count - phrase.most) : 0;
    return (struct matches){(void *)found->data, count - spare, spare,
                            phrase.is_all || best == FIT_PLURAL};
}

static struct matches find_one_name(struct tx *tx, struct scope *scope, const char *typed,
                                    const struct object *other_than)
{
    struct phrase phrase = phrase_read(tx, typed, NUMBER_COUNTS);
    if (!phrase.has_number)
        return search(tx, scope, phrase, other_than);
    struct matches named = search(tx, scope, phrase_read(tx, typed, NUMBER_IN_NAME), other_than);
    if (named.count)
        return named;
    struct matches counted = search(tx, scope, phrase, other_than);
    if (!counted.count)
        named = search(tx, scope, phrase_read(tx, typed, NUMBER_AS_WORD), other_than);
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
