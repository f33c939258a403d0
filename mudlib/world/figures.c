#include "world/figures.h"

#include "core/figure.h"
#include "core/game.h"
#include "world/living.h"
#include "world/rarity.h"
#include "world/slots.h"

#include <string.h>

enum { STOCK_TOP_LEVEL = 30, LEVEL_LIMIT = 1000 };

FIGURE(start_hp, 100, 1, 1000000);
FIGURE(start_gp, 50, 0, 1000000);

int64_t starting_gauge(const struct world *world, const char *gauge)
{
    return game_figure(world, strcmp(gauge, "hp") == 0 ? &start_hp : &start_gp);
}

int64_t top_level(const struct world *world)
{
    struct value levels = game_value(world, "levels");
    return levels.type == VALUE_NIL ? STOCK_TOP_LEVEL : 1 + (int64_t)array_count(levels);
}

int64_t exp_for_level(const struct world *world, int64_t level)
{
    struct value levels = game_value(world, "levels");
    return levels.type == VALUE_NIL ? 25 * level * (level - 1)
                                    : value_as_int(array_get(levels, (size_t)level - 2));
}

int64_t level_for(const struct world *world, int64_t exp)
{
    int64_t level = 1, top = top_level(world);
    while (level < top && exp >= exp_for_level(world, level + 1))
        level++;
    return level;
}

static bool are_levels(const struct world *world, struct value list)
{
    int64_t last = 0;
    for (size_t i = 0; i < array_count(list); i++) {
        struct value exp = array_get(list, i);
        if (exp.type != VALUE_INT || exp.integer <= last)
            return false;
        last = exp.integer;
    }
    return list_shape.fits(world, list) && array_count(list) < LEVEL_LIMIT;
}

static const struct shape levels_shape = {
    "a list of up to 999 whole numbers above 0, each larger than the last", "integer[]", are_levels,
    KEPT_AS_IT_IS};

static const struct key keys[] = {
    {"slots", &texts_shape, "Where things are worn; what is in `weapon` is wielded.",
     .fallback = "`weapon`, `body`, `head`, `shield`, `cloak`, `feet`", .read = slots_read,
     .install = slots_install},
    {"rarities", &list_shape, "The tiers of things, lowest first.", "(string|Rarity)[]",
     .fallback = "`common`, `uncommon`, `rare`, `epic`, `legendary`", .read = rarities_read,
     .install = rarities_install},
    FIGURE_KEY(start_hp, "A new character's hit points."),
    FIGURE_KEY(start_gp, "A new character's GP."),
    {"levels", &levels_shape, "The experience at which levels 2, 3 and so on come.",
     .fallback = "25 × level × (level − 1), to level 30"},
    {0},
};

static bool is_fighting(struct tx *tx, const struct object *player)
{
    return living_foe(tx, player) != NULL;
}

/* Scripts may give experience too, and whoever has some is shown it. */
static bool has_levels(const struct world *world)
{
    struct value levels = game_value(world, "levels");
    return levels.type == VALUE_NIL ? game_uses(world, &monsters_need) : array_count(levels) > 0;
}

const struct need monsters_need = {.base = MONSTER_CLASS, .is_kept = is_fighting},
                  levels_need = {.is_used = has_levels, .variables = "exp"};

static const struct form forms[] = {{"Rarity", rarity_keys, .items = "string"}, {0}};

static void define(struct world *world)
{
    slots_define(world);
    rarities_define(world);
}

const struct feature figures_feature = {.game_keys = keys,
                                        .events = EVENTS(&living_died, &fight_notes),
                                        .forms = forms,
                                        .define = define};
