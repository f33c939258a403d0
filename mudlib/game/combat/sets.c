#include "combat/sets.h"

#include "combat/gear.h"
#include "core/prose.h"
#include "object/variable.h"
#include "text/grammar.h"
#include "text/markup.h"
#include "world/slots.h"
#include "world/thing.h"

#include <inttypes.h>

static const struct object *worn_piece(const struct object *player, struct value name)
{
    INVENTORY_EACH (item, player)
        if (is_worn(item) && has_a_slot(item) && value_equal(object_get(item, "piece"), name))
            return item;
    return NULL;
}

/* Also finds the first, which stands for the set so that it is counted once. */
static int64_t count_worn(const struct object *player, struct value set,
                          const struct object **first)
{
    struct value pieces = mapping_get(set, "pieces");
    int64_t count = 0;
    for (size_t i = array_count(pieces); i > 0; i--) {
        const struct object *piece = worn_piece(player, array_get(pieces, i - 1));
        *first = piece ? piece : *first;
        count += piece != NULL;
    }
    return count;
}

int64_t sets_bonus(const struct object *player, const char *figure)
{
    int64_t total = 0;
    INVENTORY_EACH (item, player) {
        struct value set = is_worn(item) ? object_get(item, "set") : NIL,
                     steps = mapping_get(set, "steps");
        const struct object *first = NULL;
        int64_t count = count_worn(player, set, &first);
        for (size_t i = 0; first == item && i < array_count(steps); i++)
            if (count >= mapping_int(array_get(steps, i), "pieces"))
                total += least(greatest(mapping_int(array_get(steps, i), figure), 0), FIGURE_LIMIT);
    }
    return total;
}

const char *set_describe(struct tx *tx, const struct object *player, const struct object *piece)
{
    struct value set = object_get(piece, "set"), pieces = mapping_get(set, "pieces"),
                 steps = mapping_get(set, "steps");
    const struct object *first = NULL;
    int64_t count = count_worn(player, set, &first);
    struct buffer *out = tx_buffer(tx);
    buffer_printf(out, "%s: %" PRId64 " of %zu pieces in use.",
                  paint(tx, BOLD, "%s", mapping_text(set, "name")), count, array_count(pieces));
    for (size_t i = 0; i < array_count(steps); i++) {
        int64_t needed = mapping_int(array_get(steps, i), "pieces");
        buffer_printf(out, "\n  With %" PRId64 ": %s%s", needed,
                      figures_text(tx, array_get(steps, i)),
                      count >= needed ? paint(tx, GREEN, " (active)") : "");
    }
    const char **missing = arena_alloc(tx_arena(tx), array_count(pieces) * sizeof *missing);
    size_t missing_count = 0;
    for (size_t i = 0; i < array_count(pieces); i++) {
        const struct blueprint *blueprint =
            find_blueprint(tx_world(tx), value_as_text(array_get(pieces, i)));
        if (blueprint && !worn_piece(player, array_get(pieces, i)))
            missing[missing_count++] = blueprint_label(tx, blueprint);
    }
    if (missing_count)
        buffer_printf(out, "\n  Missing: %s.",
                      grammar_list(tx_arena(tx), missing, missing_count, "and"));
    return out->data;
}
