#include "core/vitals.h"

#include "core/player.h"
#include "object/variable.h"

#include <string.h>

int64_t living_modifier(const struct object *living, const char *figure)
{
    int64_t sum = mapping_int(mapping_get(living->variables, MODIFIERS), figure);
    return least(greatest(sum, -FIGURE_LIMIT), FIGURE_LIMIT);
}

int64_t living_most(const struct object *living, const char *gauge)
{
    bool is_hp = strcmp(gauge, "hp") == 0;
    const char *figure = is_hp ? "max_hp" : "max_gp";
    int64_t limit = is_player(living) ? GAUGE_LIMIT : FIGURE_LIMIT,
            own = least(greatest(object_int(living, figure), 0), limit);
    return least(greatest(own + living_modifier(living, figure), is_hp ? 1 : 0), limit);
}

const struct event player_spent = {"player_spent", "object player", HEARD_BY_FEATURES,
                                   .help = "A player who has no hit points is about to act."};
