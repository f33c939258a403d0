/* What builders write: the declaration, and the functions. */
#include "effect/private.h"

#include "base/words.h"
#include "builder/arguments.h"
#include "core/figure.h"
#include "core/player.h"
#include "session/session.h"
#include "world/living.h"

static bool fits_seconds(const struct world *world, struct value value)
{
    (void)world;
    return is_between(value, 1, 366L * DAY);
}

static bool fits_modifier(const struct world *world, struct value value)
{
    (void)world;
    return is_between(value, -FIGURE_LIMIT, FIGURE_LIMIT);
}

static const struct shape seconds_shape = {"a whole number of seconds, from 1 to 366 days' worth",
                                           "integer", fits_seconds, KEPT_AS_IT_IS};
static const struct shape modifier_shape = {"a whole number from -1000000 to 1000000", "integer",
                                            fits_modifier, KEPT_AS_IT_IS};

#define HOOK(name, words)                                                                          \
    {                                                                                              \
        name, &hook_shape, words, .type = "fun(bearer: object)"                                    \
    }

static const struct key effect_keys[] = {
    {"short", &text_shape, "What its bearer is, as in `poisoned`.", .fallback = "its id"},
    {"lasts", &seconds_shape, "Seconds, on the wall clock.", .is_required = true},
    {"every", &seconds_shape, .help = "Seconds between ticks."},
    {"modifies", &table_shape, "What it adds to the bearer's figures.", .type = "Modifiers"},
    {"outlasts_death", &flag_shape, .help = "A player who dies keeps it."},
    HOOK("on_start", "It has been added, and not merely refreshed."),
    HOOK("on_tick", "Runs `every` so often, while the bearer is in the game."),
    HOOK("on_end", "It has run out, been removed, or ended in a death."),
    {0},
};

static const struct key modifier_keys[] = {
    {"damage", &modifier_shape, .help = "Added to the attack."},
    {"armour", &modifier_shape, .help = "Added to the armour."},
    {"keen", &modifier_shape, .help = "Added to the % chance of double damage."},
    {"leech", &modifier_shape, .help = "Added to the % of damage that heals."},
    {"thorns", &modifier_shape, .help = "Added to the damage to whoever hits."},
    {"max_hp", &modifier_shape, .help = "Added to the most hit points."},
    {"max_gp", &modifier_shape, .help = "Added to a player's most GP."},
    {0},
};

static bool prepare_effect(struct declaration *declaration)
{
    struct value fields = declaration->fields;
    if (!*declaration->name)
        return complain(declaration, NULL, "an effect needs an id");
    if (!check_shapes(declaration, fields, effect_keys) ||
        !check_shapes(declaration, mapping_get(fields, "modifies"), modifier_keys))
        return false;
    return mapping_get(fields, "on_tick").type == VALUE_NIL || mapping_int(fields, "every") ||
           complain(declaration, "on_tick", "'on_tick' needs 'every', the seconds between ticks");
}

static bool install_effect(struct declaration *declaration)
{
    return add_to_catalog_take(declaration, EFFECT_CATALOG, value_retain(declaration->fields));
}

static bool is_effect(const struct world *world, const char *id)
{
    return effect_find(world, id).type != VALUE_NIL;
}

static const struct referent effect_referent = {"effect", .exists = is_effect};

static const struct form forms[] = {
    {"Effect", .keys = effect_keys}, {"Modifiers", .keys = modifier_keys}, {0}};

const struct declarer effect_declarers[] = {
    {"effect", "string id, table fields",
     "Declares something that a player or a monster bears for a time, through `add_effect`.",
     "Effect", forms, .unique_noun = "effect", .prepare = prepare_effect, .install = install_effect,
     .referents = REFERENTS(&effect_referent)},
    {0},
};

struct value effect_find(const struct world *world, const char *id)
{
    return mapping_get(mapping_get(world->catalogs, EFFECT_CATALOG), id);
}

/* The bearer, if both it and the id will do. */
static struct object *bearer_arg(const struct script_call *call)
{
    const struct world *world = tx_world(call->tx);
    struct nearest nearest = {.typed = text_arg(call, 1)};
    if (effect_find(world, nearest.typed).type != VALUE_NIL)
        return living_arg(call, 0);
    MAPPING_EACH (pair, mapping_get(world->catalogs, EFFECT_CATALOG))
        nearest_offer(&nearest, value_as_text(pair->key));
    tx_fault(call->tx, "there is no effect '%s'%s", nearest.typed,
             nearest.best ? tx_format(call->tx, "; did you mean '%s'?", nearest.best) : "");
    return NULL;
}

/* The player whose thing's hook is running, or else the one there whose line is. */
static const struct object *player_at_work(const struct tx *tx, const struct object *bearer)
{
    const struct object *holder = tx_call(tx) ? living_behind(tx_call(tx)->self) : NULL;
    if (holder && is_player(holder))
        return holder;
    if (bearer->environment)
        INVENTORY_EACH (other, bearer->environment)
            if (other->session && other->session->acting)
                return other;
    return NULL;
}

static bool do_add_effect(struct script_call *call)
{
    struct tx *tx = call->tx;
    struct object *bearer = bearer_arg(call), *source = object_arg(call, 3);
    const char *id = text_arg(call, 1);
    if (!bearer)
        return false;
    struct value seconds = call->args[2].type != VALUE_NIL
                               ? call->args[2]
                               : mapping_get(effect_find(tx_world(tx), id), "lasts");
    if (!fits_seconds(tx_world(tx), seconds))
        return tx_fault(tx, "add_effect(): 'seconds' must be %s", seconds_shape.words);
    const struct object *by = is_player(bearer) ? NULL
                              : source          ? living_behind(source)
                                                : player_at_work(tx, bearer);
    return effect_add(tx, bearer, id, seconds.integer, by && is_player(by) ? by : NULL);
}

static bool do_remove_effect(struct script_call *call)
{
    struct object *bearer = bearer_arg(call);
    return bearer && give_take(call, value_int(effect_end(call->tx, bearer, text_arg(call, 1))));
}

static bool do_has_effect(struct script_call *call)
{
    struct object *bearer = bearer_arg(call);
    return bearer &&
           give_take(call, value_int(effect_left(call->tx, bearer, text_arg(call, 1)) > 0));
}

const struct script_function effect_functions[] = {
    {"add_effect", "object living, string id, integer? seconds, object? source",
     .run = do_add_effect,
     .help = "Puts an effect on a player or a monster, or starts its time again."},
    {"remove_effect", "object living, string id", .run = do_remove_effect, .returns_boolean = true,
     .returns = "boolean", .help = "Ends an effect; false if it was not there."},
    {"has_effect", "object living, string id", .run = do_has_effect, .returns_boolean = true,
     .returns = "boolean", .help = "Whether a player or a monster bears the effect."},
    {0},
};
