#include "std/match.h"

#include "base/words.h"
#include "std/light.h"
#include "std/player.h"
#include "std/room.h"
#include "std/thing.h"
#include "text/grammar.h"
#include "text/markup.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

struct wish {
    char *words;
    int64_t nth, most;
    bool is_all;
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

static struct wish read_wish(struct tx *tx, const char *phrase)
{
    struct wish wish = {.words = match_tidy(tx, phrase), .nth = 1, .most = INT64_MAX};
    if (strcmp(wish.words, "all") == 0 || strcmp(wish.words, "everything") == 0)
        return (struct wish){
            .words = wish.words + strlen(wish.words), .most = INT64_MAX, .is_all = true};
    wish.is_all = skip_word(&wish.words, "all");
    size_t digits = strspn(wish.words, "0123456789");
    char *last = strrchr(wish.words, ' ');
    if (digits && wish.words[digits] == '.' && wish.words[digits + 1]) {
        wish.nth = strtoll(wish.words, NULL, 10);
        wish.words += digits + 1;
    } else if (digits && wish.words[digits] == ' ' && strtoll(wish.words, NULL, 10)) {
        wish.most = strtoll(wish.words, NULL, 10);
        wish.words += digits + 1;
        wish.is_all = true;
    } else if (last && !words_to_int(last + 1, &wish.nth)) {
        *last = '\0';
    }
    return wish;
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

/* The tier counts as a name, as it is listed, and tells a rare sword from a plain one. */
static bool fits(struct tx *tx, const char *short_name, struct value more, struct value tier,
                 struct wish wish)
{
    struct buffer *names = tx_buffer(tx);
    const char *name = markup_strip(tx_arena(tx), short_name);
    buffer_printf(names, "%s %s", name, wish.is_all ? grammar_plural(tx_arena(tx), name) : "");
    if (tier.type == VALUE_STRING)
        buffer_printf(names, " [%s]", value_as_text(tier));
    for (size_t i = 0; i < array_count(more); i++) {
        const char *other = value_as_text(array_get(more, i));
        buffer_printf(names, " %s %s", other,
                      wish.is_all ? grammar_plural(tx_arena(tx), other) : "");
    }
    char *words = arena_text(tx_arena(tx), wish.words);
    for (const char *word; *(word = words_next(&words));)
        if (!has_word(names->data, word))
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

struct matches match_things(struct tx *tx, const char *phrase, struct object *const *places)
{
    struct wish wish = read_wish(tx, phrase);
    struct matches matches = {.is_all = wish.is_all};
    size_t room = 0;
    int64_t seen = 0;
    for (size_t i = 0; places[i]; i++)
        room += count_in(places[i]);
    matches.things = arena_alloc(tx_arena(tx), room * sizeof(struct object *));
    /* A short may be a script that moves things, so the walk is over a copy. */
    for (size_t i = 0; places[i] && (*wish.words || wish.is_all); i++) {
        struct matches here = match_everything(tx, places[i]);
        for (size_t k = 0; k < here.count && matches.count < room; k++)
            if (fits(tx, thing_short(tx, here.things[k]), object_get(here.things[k], "names"),
                     object_get(here.things[k], "rarity"), wish) &&
                (wish.is_all || ++seen == wish.nth))
                matches.things[matches.count++] = here.things[k];
    }
    matches.spare = (size_t)greatest(0, (int64_t)matches.count - wish.most);
    matches.count -= matches.spare;
    return matches;
}

bool match_blueprint(struct tx *tx, const char *phrase, const struct blueprint *blueprint)
{
    struct wish wish = {.words = match_tidy(tx, phrase), .is_all = true};
    return fits(tx, blueprint_short(tx, blueprint), blueprint_get(blueprint, "names"),
                blueprint_get(blueprint, "rarity"), wish);
}

bool match_thing(struct tx *tx, const char *phrase, struct object *thing)
{
    struct wish wish = {.words = match_tidy(tx, phrase), .is_all = true};
    return fits(tx, thing_short(tx, thing), object_get(thing, "names"), object_get(thing, "rarity"),
                wish);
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
