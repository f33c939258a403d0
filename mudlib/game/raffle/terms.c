/* A raffle's terms, as wizards and builders write them. */
#include "base/words.h"
#include "core/currency.h"
#include "prize/prize.h"
#include "raffle/prizes.h"
#include "raffle/raffle.h"
#include "rules/draw.h"
#include "text/duration.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { POOL_LIMIT = 100 };

bool raffle_name_check(const char *name, struct error *error)
{
    return draw_name_is_valid(name) ||
           error_set(error,
                     "'%.60s' cannot be a raffle's name: use 1 to %d letters, digits and hyphens, "
                     "starting with a letter",
                     name, DRAW_NAME_LIMIT);
}

static bool set_count(struct value terms, const char *field, const char *key, const char *text,
                      struct error *error)
{
    int64_t count;
    const char *problem = words_to_int(text, &count);
    if (problem)
        return error_set(error, "%s: '%.60s' %s", key, text, problem);
    if (count < 1)
        return error_set(error, "%s must be at least 1, not %" PRId64, key, count);
    mapping_set_take(terms, field, value_int(count));
    return true;
}

static bool read_pool(struct world *world, char *text, struct value pool, struct error *error)
{
    for (char *entry; (entry = strsep(&text, ","));) {
        entry = words_trim(entry);
        if (!*entry)
            return error_set(error,
                             "the pool has an empty entry; write it like pool=ID:AMOUNT,ID*WEIGHT");
        if (strchr("0123456789", *entry))
            return error_set(
                error,
                "'%.60s' is not a prize; commas part the prizes, so write amounts without them",
                entry);
        if (array_count(pool) == POOL_LIMIT)
            return error_set(error, "the pool is too large (the limit is %d prizes)", POOL_LIMIT);
        struct value choice = prize_parse(world, entry, error);
        if (choice.type == VALUE_NIL)
            return false;
        array_push_take(pool, choice);
    }
    return true;
}

static bool set_pool(struct world *world, struct value terms, const char *text, struct error *error)
{
    char *copy = alloc_text(text);
    struct value pool = array_new();
    bool fine = read_pool(world, copy, pool, error);
    free(copy);
    mapping_set_take(terms, "possible_prizes", pool);
    return fine;
}

static bool set_currency(const struct world *world, struct value terms, const char *text,
                         struct error *error)
{
    enum currency currency;
    if (currency_parse(world, text, &currency) && currency_is_tangible(currency)) {
        mapping_set_take(terms, "currency", string_new(currency_name(world, currency)));
        return true;
    }
    struct arena arena = {0};
    error_set(error, "currency must be %s, not '%.60s'",
              currencies_list(&arena, world, FIRST_MONEY), text);
    arena_free(&arena);
    return false;
}

bool terms_set(struct world *world, struct value terms, const char *key, const char *text,
               struct error *error)
{
    static const char *const keys[] = {"cost",   "currency", "duration", "pool",
                                       "prizes", "repeat",   "rollover"};
    if (words_equal(key, "cost"))
        return set_count(terms, "cost", "cost", text, error);
    if (words_equal(key, "currency"))
        return set_currency(world, terms, text, error);
    if (words_equal(key, "prizes"))
        return set_count(terms, "num_prizes", "prizes", text, error);
    if (words_equal(key, "pool"))
        return set_pool(world, terms, text, error);
    if (words_equal(key, "duration")) {
        int64_t seconds;
        if (!duration_parse(text, &seconds, error))
            return false;
        mapping_set_take(terms, "duration", value_int(seconds));
        return true;
    }
    if (words_equal(key, "repeat")) {
        bool repeat;
        if (!words_to_flag(text, &repeat))
            return error_set(error, "repeat must be yes or no, not '%.60s'", text);
        mapping_set_take(terms, "repeat", value_int(repeat));
        return true;
    }
    if (words_equal(key, "rollover"))
        return pots_set_rollover(terms, text, error);
    struct nearest nearest = {.typed = key};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        nearest_offer(&nearest, keys[i]);
    if (nearest.best)
        return error_set(error, "there is no key '%.60s'; did you mean '%s'?", key, nearest.best);
    return error_set(error,
                     "there is no key '%.60s'; the keys are cost, duration, pool, prizes, repeat, "
                     "rollover and currency",
                     key);
}

bool terms_check(struct value terms, struct error *error)
{
    size_t pool = array_count(mapping_get(terms, "possible_prizes"));
    int64_t places = mapping_int(terms, "num_prizes");
    if (mapping_int(terms, "cost") < 1)
        return error_set(error, "a raffle needs a cost, such as cost=10");
    if (mapping_int(terms, "duration") < 1)
        return error_set(error, "a raffle needs a duration, such as duration=45m");
    if (!pool)
        return error_set(error, "a raffle needs a pool, such as pool=PRIZE,PRIZE");
    if (places > (int64_t)pool)
        return error_set(error, "prizes=%" PRId64 " is more places than the pool holds: it has %zu",
                         places, pool);
    return pots_check_terms(terms, error);
}

const char *terms_spelling(struct tx *tx, struct value terms)
{
    struct buffer *out = tx_buffer(tx);
    if (mapping_int(terms, "cost"))
        buffer_printf(out, " cost=%" PRId64, mapping_int(terms, "cost"));
    if (*mapping_text(terms, "currency"))
        buffer_printf(out, " currency=%s", mapping_text(terms, "currency"));
    if (mapping_int(terms, "duration"))
        buffer_printf(out, " duration=%s",
                      duration_exact(tx_arena(tx), mapping_int(terms, "duration")));
    struct value pool = mapping_get(terms, "possible_prizes");
    for (size_t i = 0; i < array_count(pool); i++)
        buffer_printf(out, "%s%s", i ? "," : " pool=", prize_spelling(tx, array_get(pool, i)));
    if (mapping_int(terms, "num_prizes"))
        buffer_printf(out, " prizes=%" PRId64, mapping_int(terms, "num_prizes"));
    if (mapping_get(terms, "repeat").type != VALUE_NIL)
        buffer_printf(out, " repeat=%s", mapping_int(terms, "repeat") ? "yes" : "no");
    if (mapping_get(terms, "rollover").type != VALUE_NIL)
        buffer_printf(out, " rollover=%s", mapping_int(terms, "rollover") ? "yes" : "no");
    return buffer_text(out) + (out->length > 0);
}
