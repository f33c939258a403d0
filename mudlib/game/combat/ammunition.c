/* What bows and slings use up, and how it comes back. A full quiver is one stack. */
#include "combat/private.h"

#include "core/prose.h"
#include "economy/winning.h"
#include "object/variable.h"
#include "text/markup.h"
#include "world/container.h"
#include "world/custody.h"
#include "world/slots.h"
#include "world/speech.h"
#include "world/thing.h"

#include <inttypes.h>

void ammunition_spend(struct tx *tx, struct object *player)
{
    struct object *weapon = gear_in(player, "weapon"),
                  *shot = weapon && has_a_slot(weapon) ? gear_next_shot(weapon) : NULL;
    if (!shot)
        return;
    const char *name = thing_short(tx, shot);
    /* What is thrown is its own ammunition, and the one in hand goes last. */
    carry_destroy(tx, gear_spare_for(tx, shot), "shot");
    if (weapon->destructed || is_out_of_ammunition(weapon))
        tell(
            tx, player, "%s",
            paint(tx, YELLOW, "That was your last shot. Without %s, you fight bare-handed.", name));
}

static int64_t count_in(const struct object *holder, const char *blueprint)
{
    int64_t count = 0;
    INVENTORY_EACH (thing, holder)
        count +=
            object_inherits(thing, blueprint) + (is_closed(thing) ? 0 : count_in(thing, blueprint));
    return count;
}

static void add_kinds(struct tx *tx, const struct object *holder, struct value kinds)
{
    INVENTORY_EACH (thing, holder) {
        const char *name = object_text(thing, "ammunition");
        if (*name && is_clonable(find_blueprint(tx_world(tx), name)))
            mapping_set_take(kinds, name, value_int(1));
        if (!is_closed(thing))
            add_kinds(tx, thing, kinds);
    }
}

struct quiver {
    const char *ammunition;
    int64_t size, missing, most_found;
};

/* One for each kind that the player's weapons use. */
static struct quiver *quivers_of(struct tx *tx, const struct object *player, size_t *count)
{
    struct value kinds = tx_hold_take(tx, mapping_new());
    add_kinds(tx, player, kinds);
    struct quiver *quivers = arena_alloc(tx_arena(tx), mapping_count(kinds) * sizeof *quivers);
    *count = 0;
    MAPPING_EACH (pair, kinds) {
        const char *name = value_as_text(pair->key);
        int64_t size = stack_size(find_blueprint(tx_world(tx), name)),
                missing = greatest(0, size - count_in(player, name));
        quivers[(*count)++] = (struct quiver){name, size, missing, least(missing, (size + 1) / 2)};
    }
    return quivers;
}

void ammunition_drop(struct tx *tx, struct object *player, const char *reason)
{
    size_t count;
    const struct quiver *quivers = quivers_of(tx, player, &count);
    for (size_t i = 0; i < count; i++)
        if (stream_between(tx_dice(tx), 1, quivers[i].size) <= quivers[i].missing)
            win_drop(
                tx, player,
                (struct drop){quivers[i].ammunition,
                              .quantity = stream_between(tx_dice(tx), 1, quivers[i].most_found)},
                reason);
}

void ammunition_write_odds(struct tx *tx, struct buffer *out, const struct object *player)
{
    size_t count;
    const struct quiver *quivers = quivers_of(tx, player, &count);
    for (size_t i = 0; i < count; i++) {
        const struct quiver *quiver = &quivers[i];
        const struct chance *chance =
            chance_of(tx_arena(tx), (uint128)quiver->missing, (uint128)quiver->size);
        buffer_printf(out,
                      "With %" PRId64 " of %" PRId64
                      " missing from your quiver, the chance of %s is %s (%s)%s.\n",
                      quiver->missing, quiver->size,
                      blueprint_short(tx, find_blueprint(tx_world(tx), quiver->ammunition)),
                      chance_fraction(tx_arena(tx), chance), chance_percent(tx_arena(tx), chance),
                      quiver->most_found > 1
                          ? tx_format(tx, ", and you may find up to %" PRId64, quiver->most_found)
                          : "");
    }
}
