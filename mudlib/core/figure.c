#include "core/figure.h"

#include "core/game.h"

bool is_between(struct value value, int64_t least, int64_t most)
{
    return value.type == VALUE_INT && value.integer >= least && value.integer <= most;
}

int64_t game_figure(const struct world *world, const struct figure *figure)
{
    return game_int(world, figure->name, figure->fallback);
}
