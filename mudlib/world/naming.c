#include "world/naming.h"

#include "core/player.h"
#include "object/variable.h"
#include "text/grammar.h"
#include "text/markup.h"
#include "world/thing.h"

#include <string.h>

struct naming naming_of(struct tx *tx, struct object *thing)
{
    return (struct naming){thing_short(tx, thing), object_get(thing, "names"),
                           object_get(thing, "rarity"), .is_player = is_player(thing)};
}

struct naming naming_of_blueprint(struct tx *tx, const struct blueprint *blueprint)
{
    return (struct naming){blueprint_short(tx, blueprint), blueprint_get(blueprint, "names"),
                           .tier = blueprint_get(blueprint, "rarity")};
}

bool naming_equal(const struct naming *a, const struct naming *b)
{
    return strcmp(a->short_name, b->short_name) == 0 && value_equal(a->names, b->names) &&
           value_equal(a->tier, b->tier) && a->is_player == b->is_player;
}

static char *plain_short(struct tx *tx, const struct naming *naming)
{
    return alphabet_fold(tx_arena(tx), markup_strip(tx_arena(tx), naming->short_name));
}

/* "poacher's" answers to "poachers" and to "poacher". */
static void add_name(struct tx *tx, struct buffer *out, const char *name, size_t length)
{
    buffer_add_text(out, spaced_words(tx_arena(tx), name, length));
    if (!memchr(name, '\'', length))
        return;
    char *parted = arena_copy(tx_arena(tx), name, length);
    for (char *at = parted; (at = strchr(at, '\''));)
        *at = ' ';
    buffer_add_text(out, spaced_words(tx_arena(tx), parted, length));
}

/* The head is the end of the words: the `names`, and the short up to its noun. */
static void find_words(struct tx *tx, struct naming *naming)
{
    struct buffer *out = tx_buffer(tx);
    const char *name = plain_short(tx, naming),
               *tier = alphabet_fold(tx_arena(tx), value_as_text(naming->tier));
    size_t length = strlen(name), head_length = grammar_head_length(name);
    add_name(tx, out, tier, strlen(tier));
    if (head_length < length)
        add_name(tx, out, name, length);
    size_t head = out->length;
    add_name(tx, out, name, head_length);
    for (size_t i = 0; i < array_count(naming->names); i++) {
        name = alphabet_fold(tx_arena(tx), value_as_text(array_get(naming->names, i)));
        add_name(tx, out, name, strlen(name));
    }
    buffer_add_text(out, naming->is_player ? " player " : "");
    naming->words = out->data;
    naming->head = out->data + head;
}

/* The plural of the name's noun, and the noun with a plain s, unless they are among `singulars`. */
static void add_plurals(struct tx *tx, struct buffer *out, const char *name, const char *singulars)
{
    const char *head = arena_copy(tx_arena(tx), name, grammar_head_length(name)),
               *forms[] = {grammar_plural(tx_arena(tx), head), tx_format(tx, "%ss", head)};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const char *words = spaced_words(tx_arena(tx), forms[i], strlen(forms[i])),
                   *last = memrchr(words, ' ', strlen(words) - 1);
        if (last && !strstr(singulars, last))
            buffer_add_text(out, last);
    }
}

/* Boots are one thing, even if "boot" is among their names. */
static const char *plurals_of(struct tx *tx, struct naming *naming)
{
    if (naming->plurals || naming->is_player)
        return naming->is_player ? " players " : naming->plurals;
    struct buffer *out = tx_buffer(tx);
    const char *name = plain_short(tx, naming);
    add_plurals(tx, out, name, spaced_words(tx_arena(tx), name, strlen(name)));
    for (size_t i = 0; i < array_count(naming->names); i++)
        add_plurals(tx, out,
                    alphabet_fold(tx_arena(tx), value_as_text(array_get(naming->names, i))),
                    naming->words);
    return naming->plurals = buffer_text(out);
}

static enum fit find_word(struct tx *tx, struct naming *naming, const struct word *word)
{
    if (!naming->words)
        find_words(tx, naming);
    if (word->stem && memmem(naming->words, strlen(naming->words), word->text, 1 + word->stem) &&
        strstr(plurals_of(tx, naming), word->text))
        return FIT_PLURAL;
    if (strstr(naming->head, word->text))
        return FIT_NAME;
    return strstr(naming->words, word->text) ? FIT_TAIL : FIT_NONE;
}

static enum fit fit_of_word(struct tx *tx, struct naming *naming, const struct word *word)
{
    if (!word->slot || !naming->fits[word->slot])
        naming->fits[word->slot] = (uint8_t)(1 + find_word(tx, naming, word));
    return naming->fits[word->slot] - 1;
}

enum fit naming_fit(struct tx *tx, struct naming *naming, const struct phrase *phrase)
{
    if (phrase->fits_nothing || !phrase->count)
        return phrase->fits_nothing ? FIT_NONE : FIT_NAME;
    enum fit fit = FIT_TAIL;
    for (size_t i = 0; i < phrase->count; i++) {
        enum fit each = fit_of_word(tx, naming, &phrase->words[i]);
        if (each == FIT_NONE)
            return FIT_NONE;
        if (fit != FIT_PLURAL && each != FIT_TAIL &&
            (phrase->is_only_joining || !phrase->words[i].is_joining))
            fit = each;
    }
    /* Or 'give to ann' would hand over the key to the crypt. */
    return fit == FIT_TAIL && phrase->is_only_joining ? FIT_NONE : fit;
}

size_t naming_count_words(struct tx *tx, struct naming *naming, const struct phrase *phrase)
{
    size_t count = 0;
    for (size_t i = 0; i < phrase->count; i++)
        count += fit_of_word(tx, naming, &phrase->words[i]) != FIT_NONE;
    return count;
}
