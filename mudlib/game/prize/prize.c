#include "prize/prize.h"

#include "base/words.h"
#include "core/prose.h"
#include "object/variable.h"
#include "world/coins.h"
#include "world/contents.h"
#include "world/events.h"
#include "world/thing.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { WEIGHT_LIMIT = 1000000000 };

static struct blueprint *blueprint_of(struct world *world, const char *id)
{
    return find_blueprint(world, mapping_text(world_catalog(world, PRIZE_CATALOG), id));
}

bool prize_exists(struct world *world, const char *id)
{
    return blueprint_of(world, id) != NULL;
}

static bool refuse_unknown(struct world *world, const char *id, struct error *error)
{
    struct nearest nearest = {.typed = id};
    struct buffer known = {0};
    MAPPING_EACH (pair, world_catalog(world, PRIZE_CATALOG)) {
        nearest_offer(&nearest, value_as_text(pair->key));
        buffer_printf(&known, "%s%s", known.length ? ", " : "", value_as_text(pair->key));
    }
    if (nearest.best)
        error_set(error, "there is no prize '%.60s'; did you mean '%s'?", id, nearest.best);
    else
        error_set(error, "there is no prize '%.60s'; the prizes are %s", id, buffer_text(&known));
    buffer_free(&known);
    return false;
}

static bool read_figure(struct value choice, const char *key, const char *text, int64_t most,
                        struct error *error)
{
    const char *id = mapping_text(choice, "prize");
    int64_t figure;
    const char *problem = words_to_int(text, &figure);
    if (problem)
        return error_set(error, "the %s of %s, '%.60s', %s", key, id, text, problem);
    if (figure < 1 || figure > most)
        return error_set(error, "the %s of %s must be from 1 to %" PRId64 ", not %" PRId64, key, id,
                         most, figure);
    mapping_set_take(choice, key, value_int(figure));
    return true;
}

static bool fill_choice(struct world *world, char *text, struct value choice, struct error *error)
{
    char *weight = text, *amount = strsep(&weight, "*");
    const char *id = words_lower(words_trim(strsep(&amount, ":")));
    const struct blueprint *blueprint = blueprint_of(world, id);
    if (!blueprint)
        return refuse_unknown(world, id, error);
    mapping_set_take(choice, "prize", string_new(id));
    if (amount && blueprint_get(blueprint, "amount").type == VALUE_NIL)
        return error_set(error, "the prize %s takes no amount", id);
    int64_t most = value_as_int(blueprint_get(blueprint, "max_amount"));
    return (!amount ||
            read_figure(choice, "amount", words_trim(amount), most ? most : INT64_MAX, error)) &&
           read_figure(choice, "weight", weight ? words_trim(weight) : "1", WEIGHT_LIMIT, error);
}

struct value prize_parse(struct world *world, const char *text, struct error *error)
{
    char *copy = alloc_text(text);
    struct value choice = mapping_new();
    bool fine = fill_choice(world, copy, choice, error);
    free(copy);
    if (fine)
        return choice;
    value_release(choice);
    return NIL;
}

const char *prize_spelling(struct tx *tx, struct value choice)
{
    int64_t amount = mapping_int(choice, "amount"), weight = mapping_int(choice, "weight");
    return tx_format(tx, "%s%s%s", mapping_text(choice, "prize"),
                     amount ? tx_format(tx, ":%" PRId64, amount) : "",
                     weight > 1 ? tx_format(tx, "*%" PRId64, weight) : "");
}

/* The text is fixed here, since a variable is shown as it is, and only a blueprint's is prose. */
static void fix_text(struct tx *tx, struct object *prize, const struct blueprint *model,
                     const char *key)
{
    const char *text = thing_plain_text(tx, prize, key);
    if (!*text && model)
        text = prose(tx, value_as_text(blueprint_get(model, key)), NULL);
    if (*text)
        object_set_text(tx, prize, key, text);
}

static void freeze(struct tx *tx, struct object *prize)
{
    static const char *const texts[] = {"short", "long", "won", "bound", "text"};
    const char *like = object_text(prize, "like");
    const struct blueprint *model = *like ? find_blueprint(tx_world(tx), like) : NULL;
    if (*like && !is_clonable(model)) {
        tx_fault(tx, "%s.lua: there is no thing '%s' for it to be like", prize->blueprint->name,
                 like);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        fix_text(tx, prize, model, texts[i]);
    if (model && !contents_count(tx_world(tx), prize->blueprint))
        contents_fill(tx, prize, model);
    if (model)
        object_seal(tx, prize, model);
    object_seal(tx, prize, prize->blueprint);
    coins_stamp(tx, prize);
}

struct object *prize_make(struct tx *tx, struct value choice)
{
    const char *id = mapping_text(choice, "prize");
    const struct blueprint *blueprint = blueprint_of(tx_world(tx), id);
    if (!blueprint)
        tx_fault(tx, "the prize '%s' is no longer in the areas", id);
    struct object *prize = blueprint ? clone_object(tx, blueprint->name) : NULL;
    if (!prize)
        return NULL;
    if (mapping_int(choice, "amount"))
        object_set_int(tx, prize, "amount", mapping_int(choice, "amount"));
    event_raise(tx, &on_configure, prize, NO_ARGUMENTS);
    if (prize->destructed || prize->environment)
        tx_fault(tx, "%s.lua: a prize must not move or destruct itself before it is won",
                 blueprint->name);
    freeze(tx, prize);
    return tx_is_doomed(tx) ? NULL : prize;
}

void prize_end_week_at(struct tx *tx, struct object *prize, int64_t end)
{
    if (object_get(prize, "lasts").type == VALUE_STRING)
        object_set_int(tx, prize, "week_ends", end);
}
