#include "levels/levels.h"

#include "core/prose.h"
#include "economy/feature.h"
#include "economy/purse.h"
#include "object/variable.h"
#include "rules/combat.h"
#include "text/markup.h"
#include "world/events.h"
#include "world/living.h"
#include "world/speech.h"

#include <inttypes.h>

enum { HP_PER_LEVEL = 10, GP_PER_LEVEL = 5 };

static void check_level(struct tx *tx, struct object *player)
{
    int64_t level = level_for(purse_count(player, EXP)), gained = level - living_level(player);
    if (gained <= 0)
        return;
    object_set_int(tx, player, "level", level);
    object_set_int(tx, player, "max_hp", living_most(player, "hp") + gained * HP_PER_LEVEL);
    object_set_int(tx, player, "max_gp", living_most(player, "gp") + gained * GP_PER_LEVEL);
    living_restore(tx, player, "hp", INT64_MAX);
    living_restore(tx, player, "gp", INT64_MAX);
    tell(tx, player, "%s",
         paint(tx, BOLD GREEN, "You rise to level %" PRId64 ", and feel as good as new.", level));
}

static bool arriving(struct tx *tx, struct call *call)
{
    check_level(tx, call_player(tx, call));
    return true;
}

static bool gained(struct tx *tx, struct call *call)
{
    return value_as_int(call_arg(call, 1)) != EXP || arriving(tx, call);
}

static bool score(struct tx *tx, struct call *call)
{
    int64_t level = living_level(call_player(tx, call));
    return level >= TOP_LEVEL ||
           call_answer(tx, call,
                       tx_format(tx, "The next level comes at %s.",
                                 currency_amount(tx, EXP, exp_for_level(level + 1))));
}

static const struct listener listeners[] = {
    {&player_arriving, arriving}, {&purse_gained, gained}, {&score_lines, score}, {0}};

const struct feature levels_feature = {.listeners = listeners};
