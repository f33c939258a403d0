#include "world/living.h"

#include "object/variable.h"
#include "task/timers.h"
#include "world/figures.h"

#include <string.h>

enum { MEND_MS = 10000, MEND_PARTS = 20, GAUGE_LIMIT = INT32_MAX };

int64_t living_level(const struct tx *tx, const struct object *player)
{
    return least(greatest(1, object_int(player, "level")), top_level(tx_world(tx)));
}

static int64_t reading(const struct object *player, const char *name)
{
    return least(greatest(object_int(player, name), 0), GAUGE_LIMIT);
}

int64_t living_most(const struct object *player, const char *gauge)
{
    return reading(player, strcmp(gauge, "hp") == 0 ? "max_hp" : "max_gp");
}

int64_t living_restore(struct tx *tx, struct object *player, const char *gauge, int64_t amount)
{
    int64_t now = reading(player, gauge),
            gain = greatest(0, least(amount, living_most(player, gauge) - now));
    object_set_int(tx, player, gauge, now + gain);
    return gain;
}

void living_drain(struct tx *tx, struct object *player, const char *gauge, int64_t amount)
{
    object_set_int(tx, player, gauge, greatest(0, reading(player, gauge) - amount));
    living_start_mending(tx, player);
}

static bool is_whole(const struct object *player)
{
    return reading(player, "hp") >= living_most(player, "hp") &&
           reading(player, "gp") >= living_most(player, "gp");
}

void living_mend_soon(struct tx *tx, struct object *player)
{
    if (player->environment)
        call_every(tx, player, "mend", MEND_MS);
}

void living_start_mending(struct tx *tx, struct object *player)
{
    if (!is_whole(player))
        call_every(tx, player, "mend", MEND_MS);
}

bool living_mend(struct tx *tx, struct call *call)
{
    struct object *player = call->self;
    if (living_foe(tx, player))
        return true;
    living_restore(tx, player, "hp", (living_most(player, "hp") + MEND_PARTS - 1) / MEND_PARTS);
    living_restore(tx, player, "gp", (living_most(player, "gp") + MEND_PARTS - 1) / MEND_PARTS);
    if (is_whole(player))
        remove_call_out(tx, player, "mend", NIL);
    return true;
}

struct object *living_foe(const struct tx *tx, const struct object *living)
{
    uint64_t id = (uint64_t)object_int(living, "foe");
    struct object *foe = id ? find_object_by_id(tx_world(tx), id) : NULL;
    return foe && foe->environment == living->environment ? foe : NULL;
}
