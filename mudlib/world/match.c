#include "world/match.h"

#include "base/words.h"
#include "core/player.h"
#include "object/variable.h"
#include "text/grammar.h"
#include "text/markup.h"
#include "world/container.h"
#include "world/light.h"
#include "world/room.h"
#include "world/thing.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

struct phrase {
    const char **words; /* each once */
    size_t count;
    int64_t nth, most;
    bool is_all, is_too_long;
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

static struct phrase with_words(struct tx *tx, struct phrase phrase, char *text)
{
    phrase.is_too_long = strlen(text) > PHRASE_LIMIT;
    if (phrase.is_too_long)
        return phrase;
    phrase.words = arena_alloc(tx_arena(tx), (strlen(text) / 2 + 1) * sizeof *phrase.words);
    for (const char *word; *(word = words_next(&text));) {
        size_t at = 0;
        while (at < phrase.count && strcmp(phrase.words[at], word) != 0)
            at++;
        phrase.words[at] = word;
        phrase.count += at == phrase.count;
    }
    return phrase;
}

static struct phrase read_phrase(struct tx *tx, const char *typed)
{
    struct phrase phrase = {.nth = 1, .most = INT64_MAX};
    char *text = match_tidy(tx, typed);
    if (strcmp(text, "all") == 0 || strcmp(text, "everything") == 0)
        return (struct phrase){.most = INT64_MAX, .is_all = true};
    phrase.is_all = skip_word(&text, "all");
    size_t digits = strspn(text, "0123456789");
    char *last = strrchr(text, ' ');
    if (digits && text[digits] == '.' && text[digits + 1]) {
        phrase.nth = strtoll(text, NULL, 10);
        text += digits + 1;
    } else if (digits && text[digits] == ' ' && strtoll(text, NULL, 10)) {
        phrase.most = strtoll(text, NULL, 10);
        text += digits + 1;
        phrase.is_all = true;
    } else if (last && !words_to_int(last + 1, &phrase.nth)) {
        *last = '\0';
    }
    return with_words(tx, phrase, text);
}

/* Without counts, and singular or plural. */
static struct phrase plain_phrase(struct tx *tx, const char *typed)
{
    return with_words(tx, (struct phrase){.is_all = true}, match_tidy(tx, typed));
}

static bool is_word_letter(char letter)
{
    return isalnum((unsigned char)letter) || (unsigned char)letter >= 0x80;
}

static bool has_word(const char *text, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = text; (at = strcasestr(at, word)); at++)
        if ((at == text || !is_word_letter(at[-1])) && !is_word_letter(at[length]))
            return true;
    return false;
}

/* What a thing answers to. The tier is listed with it, and tells a rare sword from a plain one. */
struct naming {
    const char *short_name;
    struct value names, tier;
    bool is_player;
};

static struct naming naming_of(struct tx *tx, struct object *thing)
{
    return (struct naming){thing_short(tx, thing), object_get(thing, "names"),
                           object_get(thing, "rarity"), is_player(thing)};
}

static bool naming_equal(struct naming a, struct naming b)
{
    return strcmp(a.short_name, b.short_name) == 0 && value_equal(a.names, b.names) &&
           value_equal(a.tier, b.tier) && a.is_player == b.is_player;
}

static const char *with_plural(struct tx *tx, const char *name, const struct phrase *phrase)
{
    return tx_format(tx, " %s %s", name, phrase->is_all ? grammar_plural(tx_arena(tx), name) : "");
}

/* All the words that it answers to. */
static const char *words_of(struct tx *tx, struct naming naming, const struct phrase *phrase)
{
    struct buffer *names = tx_buffer(tx);
    buffer_add_text(names, with_plural(tx, markup_strip(tx_arena(tx), naming.short_name), phrase));
    if (naming.tier.type == VALUE_STRING)
        buffer_printf(names, " [%s]", value_as_text(naming.tier));
    if (naming.is_player)
        buffer_add_text(names, " player");
    for (size_t i = 0; i < array_count(naming.names); i++)
        buffer_add_text(names, with_plural(tx, value_as_text(array_get(naming.names, i)), phrase));
    return names->data;
}

static bool fits(struct tx *tx, struct naming naming, const struct phrase *phrase)
{
    if (!phrase->count)
        return !phrase->is_too_long;
    const char *words = words_of(tx, naming, phrase);
    for (size_t i = 0; i < phrase->count; i++)
        if (!has_word(words, phrase->words[i]))
            return false;
    return true;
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

struct matches match_things(struct tx *tx, const char *typed, struct object *const *places)
{
    struct phrase phrase = read_phrase(tx, typed);
    struct matches candidates = candidates_in(tx, places),
                   matches = {.things = candidates.things, .is_all = phrase.is_all};
    struct naming last = {0};
    bool last_fits = false;
    int64_t seen = 0;
    for (size_t i = 0; i < candidates.count && (phrase.is_all || (phrase.count && !matches.count));
         i++) {
        /* Most of a long list is runs of like things. */
        struct naming naming = naming_of(tx, candidates.things[i]);
        if (!i || !naming_equal(naming, last))
            last_fits = fits(tx, naming, &phrase);
        last = naming;
        if (last_fits && (phrase.count || is_listed(candidates.things[i])) &&
            (phrase.is_all || ++seen == phrase.nth))
            matches.things[matches.count++] = candidates.things[i];
    }
    matches.spare = (size_t)greatest(0, (int64_t)matches.count - phrase.most);
    matches.count -= matches.spare;
    return matches;
}

bool match_blueprint(struct tx *tx, const char *typed, const struct blueprint *blueprint)
{
    struct phrase phrase = plain_phrase(tx, typed);
    return fits(tx,
                (struct naming){blueprint_short(tx, blueprint), blueprint_get(blueprint, "names"),
                                .tier = blueprint_get(blueprint, "rarity")},
                &phrase);
}

bool match_thing(struct tx *tx, const char *typed, struct object *thing)
{
    struct phrase phrase = plain_phrase(tx, typed);
    return fits(tx, naming_of(tx, thing), &phrase);
}

size_t match_count_words(struct tx *tx, const char *typed, struct object *thing)
{
    struct phrase phrase = plain_phrase(tx, typed);
    const char *words = words_of(tx, naming_of(tx, thing), &phrase);
    size_t count = 0;
    for (size_t i = 0; i < phrase.count; i++)
        count += has_word(words, phrase.words[i]);
    return count;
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
        if (!phrase || match_thing(tx, phrase, all.things[i]))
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

const char *blueprint_name_typed(struct tx *tx, const char *typed)
{
    typed += *typed == '/';
    return arena_copy(tx_arena(tx), typed, strlen(typed) - (words_end_with(typed, ".lua") ? 4 : 0));
}

const char *blueprint_suggestion(struct tx *tx, const char *typed)
{
    struct nearest nearest = {.typed = typed};
    DICT_EACH (entry, &tx_world(tx)->blueprints) {
        if (words_end_with(entry->key, tx_format(tx, "/%s", typed)))
            nearest = (struct nearest){.typed = typed, .best = entry->key};
        else if (strcmp(entry->key, typed) != 0)
            nearest_offer(&nearest, entry->key);
    }
    return nearest.best ? tx_format(tx, " Did you mean '%s'?", nearest.best) : "";
}

struct object *match_for_wizard(struct tx *tx, struct object *wizard, const char *phrase)
{
    if (words_equal(phrase, "me") || words_equal(phrase, "here"))
        return words_equal(phrase, "me") ? wizard : wizard->environment;
    struct object *places[] = {wizard, wizard->environment, NULL};
    struct object *object = find_object(tx_world(tx), blueprint_name_typed(tx, phrase));
    struct matches nearby = match_things(tx, phrase, places);
    if (!object)
        object =
            nearby.count ? nearby.things[0] : find_player(tx_world(tx), match_tidy(tx, phrase));
    if (!object)
        refuse(tx, "There is no '%s' here, and no object in memory has that name.", phrase);
    return object;
}
