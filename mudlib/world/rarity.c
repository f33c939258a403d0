#include "world/rarity.h"

#include "base/words.h"
#include "core/prose.h"
#include "object/variable.h"
#include "text/markup.h"

#include <string.h>

static const struct tier {
    const char *name, *colour;
    int64_t power_percent, worth_times;
} tiers[RARITIES] = {
    [COMMON] = {"common", "", 100, 1},
    [UNCOMMON] = {"uncommon", GREEN, 115, 2},
    [RARE] = {"rare", CYAN, 135, 5},
    [EPIC] = {"epic", MAGENTA, 160, 12},
    [LEGENDARY] = {"legendary", YELLOW, 200, 30},
};

const char *rarity_name(enum rarity rarity)
{
    return tiers[rarity].name;
}

bool rarity_parse(const char *text, enum rarity *rarity)
{
    for (enum rarity each = COMMON; *text && each < RARITIES; each++) {
        if (words_equal(text, tiers[each].name)) {
            *rarity = each;
            return true;
        }
    }
    return false;
}

static enum rarity named(const char *text)
{
    enum rarity rarity = COMMON;
    rarity_parse(text, &rarity);
    return rarity;
}

enum rarity rarity_of(const struct object *thing)
{
    return named(object_text(thing, "rarity"));
}

const char *rarity_mark(struct tx *tx, const char *tier, const char *name)
{
    enum rarity rarity = named(tier);
    return rarity == COMMON ? name
                            : paint(tx, tiers[rarity].colour, "%s [%s]", name, tiers[rarity].name);
}

static int64_t scaled(int64_t base, const char *figure, enum rarity rarity)
{
    bool is_power = strcmp(figure, "damage") == 0 || strcmp(figure, "armour") == 0;
    int64_t percent = is_power                       ? tiers[rarity].power_percent
                      : strcmp(figure, "worth") == 0 ? 100 * tiers[rarity].worth_times
                                                     : 100;
    uint128 result = (uint128)greatest(base, 0) * (uint128)percent / 100;
    return result > INT64_MAX ? INT64_MAX : (int64_t)result;
}

int64_t figure_of(const struct object *thing, const char *figure)
{
    return scaled(object_int(thing, figure), figure, rarity_of(thing));
}

int64_t blueprint_figure(const struct blueprint *blueprint, const char *figure)
{
    return scaled(value_as_int(blueprint_get(blueprint, figure)), figure,
                  named(value_as_text(blueprint_get(blueprint, "rarity"))));
}
