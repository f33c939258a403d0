/* Cutting a wizard's line into keys and values. */
#include "raffle/terms.h"

#include "base/words.h"
#include "core/prose.h"
#include "raffle/raffle.h"

#include <ctype.h>
#include <string.h>

/* Editors curl them either way, so any mark of a kind closes any other. */
static const char *const doubles[] = {"\"", "“", "”", "„", "«", "»", NULL};
static const char *const singles[] = {"'", "‘", "’", NULL};

static size_t mark_at(const char *at, const char *const *marks)
{
    while (*marks && !words_start_with(at, *marks))
        marks++;
    return *marks ? strlen(*marks) : 0;
}

static const char *skip_spaces(const char *at)
{
    return at + strspn(at, " ");
}

static bool is_at_key(const char *at)
{
    const char *end = at;
    while (isalpha((unsigned char)*end))
        end++;
    return end > at && *skip_spaces(end) == '=';
}

/* Whether only the end of the line, or the next key, follows. */
static bool is_at_break(const char *at)
{
    return !*skip_spaces(at) || (*at == ' ' && is_at_key(skip_spaces(at)));
}

/* Only a mark before a break closes the value, so it may hold others. NULL if none does. */
static const char *take_quoted(struct tx *tx, const char **at)
{
    const char *const *marks = mark_at(*at, doubles) ? doubles : singles;
    const char *start = *at + mark_at(*at, marks);
    for (const char *end = start; *end; end++)
        if (mark_at(end, marks) && is_at_break(end + mark_at(end, marks))) {
            *at = end + mark_at(end, marks);
            return words_trim(arena_format(tx_arena(tx), "%.*s", (int)(end - start), start));
        }
    return NULL;
}

static bool is_quoted(const char *at)
{
    return mark_at(at, doubles) || mark_at(at, singles);
}

const char *terms_unquote(struct tx *tx, const char *text)
{
    const char *at = text, *inner = is_quoted(at) ? take_quoted(tx, &at) : NULL;
    return inner && !*at ? inner : text;
}

/* A word goes on past the spaces beside a comma, as in "pool=a, b". */
static const char *take_value(struct tx *tx, const char **at, bool is_phrase)
{
    if (is_at_break(*at))
        return "";
    const char *start = *at = skip_spaces(*at);
    if (is_quoted(start))
        return take_quoted(tx, at);
    for (char last = 0; !is_at_break(*at); *at = skip_spaces(*at) + 1) {
        if (**at == ' ' && !is_phrase && last != ',' && *skip_spaces(*at) != ',')
            break;
        last = *skip_spaces(*at);
    }
    return tx_format(tx, "%.*s", (int)(*at - start), start);
}

struct value terms_read(struct tx *tx, const char *text, const char *lead)
{
    struct value terms = tx_hold_take(tx, mapping_new()), seen = tx_hold_take(tx, mapping_new());
    for (const char *at = text; *(at = skip_spaces(at)) && !tx_is_doomed(tx);) {
        size_t length = strcspn(at, " =");
        const char *key = words_lower(arena_format(tx_arena(tx), "%.*s", (int)length, at));
        at = skip_spaces(at + length);
        if (*at++ != '=') {
            refuse(tx, "%s: '%s' is not of the form key=value, as in cost=10.", lead, key);
            break;
        }
        const char *value = take_value(tx, &at, term_is_phrase(key));
        struct error error;
        if (!value)
            refuse(tx,
                   "%s: the quotation mark after %s= needs another at the value's end, as in "
                   "title=\"The Spring Fair\".",
                   lead, key);
        else if (mapping_int(seen, key))
            refuse(tx, "%s: %s is given twice.", lead, key);
        else if (!terms_set(tx_world(tx), terms, key, value, &error))
            refuse_because(tx, lead, &error);
        mapping_set_take(seen, key, value_int(1));
    }
    return terms;
}
