/* A prize as it is written in a pool or a grant. */
#include "prize/private.h"

#include "base/words.h"
#include "core/currency.h"
#include "core/prose.h"
#include "prize/prize.h"
#include "world/thing.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { WEIGHT_LIMIT = 1000000000, WEIGHT_DECIMALS = 6, MILLION = 1000000 };

#define DIGITS "0123456789"

static bool refuse_unknown(struct world *world, const char *id, struct error *error)
{
    struct nearest nearest = {.typed = id};
    struct buffer known = {0};
    MAPPING_EACH (pair, world_catalog(world, PRIZE_CATALOG)) {
        nearest_offer(&nearest, value_as_text(pair->key));
        buffer_printf(&known, "%s, ", value_as_text(pair->key));
    }
    if (nearest.best)
        error_set(error, "there is no prize '%.60s'; did you mean '%s'?", id, nearest.best);
    else
        error_set(error, "there is no prize '%.60s'; the prizes are %sa thing's path, %s:5, pot:50",
                  id, buffer_text(&known), currency_name(world, FIRST_MONEY));
    buffer_free(&known);
    return false;
}

static bool read_figure(struct value choice, const char *key, char *text, int64_t fewest,
                        int64_t most, struct error *error)
{
    const char *id = mapping_text(choice, "prize");
    int64_t figure;
    text = words_trim(text);
    const char *problem = words_to_int(text, &figure);
    if (problem)
        return error_set(error, "the %s of %s, '%.60s', %s", key, id, text, problem);
    if (figure < fewest || figure > most)
        return error_set(error,
                         "the %s of %s must be from %" PRId64 " to %" PRId64 ", not %" PRId64, key,
                         id, fewest, most, figure);
    mapping_set_take(choice, key, value_int(figure));
    return true;
}

static bool read_weight(struct value choice, const char *text, struct error *error)
{
    size_t whole = strspn(text, DIGITS);
    const char *decimals = text + whole + (text[whole] == '.');
    size_t places = strspn(decimals, DIGITS);
    int64_t units = whole ? strtoll(text, NULL, 10) : 0, millionths = 0;
    for (size_t i = 0; i < WEIGHT_DECIMALS; i++)
        millionths = millionths * 10 + (i < places ? decimals[i] - '0' : 0);
    if (decimals[places] || places > WEIGHT_DECIMALS || (!units && !millionths) ||
        units > WEIGHT_LIMIT - (millionths > 0))
        return error_set(error,
                         "the weight of %s must be above 0 and at most %d, with up to %d decimals, "
                         "such as 3 or 0.5, not '%.60s'",
                         mapping_text(choice, "prize"), WEIGHT_LIMIT, WEIGHT_DECIMALS, text);
    mapping_set_take(choice, "weight", value_int(units));
    if (millionths)
        mapping_set_take(choice, "millionths", value_int(millionths));
    return true;
}

static void name_choice(struct value choice, const char *kind, const char *name)
{
    mapping_set_take(choice, "prize", string_new(name));
    if (kind)
        mapping_set_take(choice, "kind", string_new(kind));
}

static bool read_pot(struct value choice, char *figures, struct error *error)
{
    name_choice(choice, PRIZE_POT, PRIZE_POT);
    if (!figures)
        return error_set(error, "a pot needs its percentage of the takings, such as pot:50");
    char *percent = strsep(&figures, "+");
    if (words_end_with(percent, "%"))
        percent[strlen(percent) - 1] = '\0';
    return read_figure(choice, "percent", percent, !figures, 100, error) &&
           (!figures || read_figure(choice, "amount", figures, 1, INT64_MAX, error));
}

static bool read_money(struct value choice, const char *currency, char *amount, struct error *error)
{
    name_choice(choice, PRIZE_MONEY, currency);
    return amount
               ? read_figure(choice, "amount", amount, 1, INT64_MAX, error)
               : error_set(error, "the prize %s needs an amount, such as %s:5", currency, currency);
}

static bool takes_amount(const struct blueprint *blueprint)
{
    return blueprint_get(blueprint, "amount").type != VALUE_NIL;
}

static bool read_amount(struct value choice, const struct blueprint *blueprint, char *amount,
                        struct error *error)
{
    if (amount && !takes_amount(blueprint))
        return error_set(error, "the prize %s takes no amount", mapping_text(choice, "prize"));
    int64_t most = value_as_int(blueprint_get(blueprint, "max_amount"));
    return !amount || read_figure(choice, "amount", amount, 1, most ? most : INT64_MAX, error);
}

/* Such as a ticket, or the base of all things. */
static bool is_built_in(const struct blueprint *blueprint)
{
    return blueprint->native && strcmp(blueprint->native->name, blueprint->name) == 0;
}

static bool read_path(struct world *world, struct value choice, char *path, char *amount,
                      struct error *error)
{
    if (words_end_with(path, ".lua"))
        path[strlen(path) - strlen(".lua")] = '\0';
    const struct blueprint *blueprint = find_blueprint(world, path + (*path == '/'));
    if (!blueprint)
        return refuse_unknown(world, path, error);
    if (!is_clonable(blueprint) || is_animate(blueprint) ||
        value_as_int(blueprint_get(blueprint, "fixed")) || is_built_in(blueprint))
        return error_set(error, "%s cannot be a prize: it is not a thing that a winner can carry",
                         blueprint->name);
    name_choice(choice, PRIZE_THING, blueprint->name);
    return read_amount(choice, blueprint, amount, error);
}

/* What the areas declare comes first, so that no new kind of prize changes what a pool means. */
static bool read_prize(struct world *world, struct value choice, char *name, char *amount,
                       struct error *error)
{
    char *id = words_lower(alloc_text(name));
    const struct blueprint *declared = prize_blueprint(world, id);
    enum currency currency;
    bool is_pot = strcmp(id, PRIZE_POT) == 0, is_money = currency_parse(world, id, &currency);
    if (declared && amount && !takes_amount(declared) && (is_pot || is_money))
        declared = NULL;
    name_choice(choice, NULL, id);
    free(id);
    if (declared)
        return read_amount(choice, declared, amount, error);
    if (is_pot)
        return read_pot(choice, amount, error);
    return is_money ? read_money(choice, currency_name(world, currency), amount, error)
                    : read_path(world, choice, name, amount, error);
}

struct value prize_parse(struct world *world, const char *text, struct error *error)
{
    char *copy = alloc_text(text), *weight = copy, *amount = strsep(&weight, "*"),
         *name = words_trim(strsep(&amount, ":"));
    struct value choice = mapping_new();
    bool fine = read_prize(world, choice, name, amount, error) &&
                read_weight(choice, weight ? words_trim(weight) : "1", error);
    free(copy);
    if (fine)
        return choice;
    value_release(choice);
    return NIL;
}

bool prize_is(struct value choice, const char *kind)
{
    return strcmp(mapping_text(choice, "kind"), kind) == 0;
}

uint128 prize_weight(struct value choice)
{
    int64_t units = mapping_int(choice, "weight"), millionths = mapping_int(choice, "millionths");
    return units < 0 || millionths < 0 || millionths >= MILLION
               ? 0
               : (uint128)units * MILLION + (uint128)millionths;
}

uint128 *prize_weights(struct arena *arena, struct value pool)
{
    uint128 *weights = arena_alloc(arena, array_count(pool) * sizeof *weights);
    for (size_t i = 0; i < array_count(pool); i++)
        weights[i] = prize_weight(array_get(pool, i));
    return weights;
}

const char *prize_word(struct tx *tx, struct value choice)
{
    const char *name = mapping_text(choice, "prize");
    int64_t amount = mapping_int(choice, "amount");
    bool is_pot = prize_is(choice, PRIZE_POT);
    if (is_pot)
        name = tx_format(tx, "%s:%" PRId64, name, mapping_int(choice, "percent"));
    return amount ? tx_format(tx, "%s%c%" PRId64, name, is_pot ? '+' : ':', amount) : name;
}

const char *prize_spelling(struct tx *tx, struct value choice)
{
    if (prize_weight(choice) == MILLION)
        return prize_word(tx, choice);
    const char *weight = tx_format(tx, "%" PRId64 ".%06" PRId64, mapping_int(choice, "weight"),
                                   mapping_int(choice, "millionths"));
    int length = (int)strlen(weight);
    while (weight[length - 1] == '0')
        length--;
    return tx_format(tx, "%s*%.*s", prize_word(tx, choice), length - (weight[length - 1] == '.'),
                     weight);
}
