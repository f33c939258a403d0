#include "harvest/harvest.h"

#include "prize/prize.h"
#include "rules/combat.h"
#include "std/command.h"
#include "std/deadline.h"
#include "std/living.h"
#include "std/skill.h"
#include "std/speech.h"
#include "std/thing.h"
#include "text/duration.h"

#include <inttypes.h>

enum { PERCENT_PER_LEVEL = 2 };

static bool is_node(const struct object *thing)
{
    return object_inherits(thing, NODE_CLASS);
}

static const char *craft_of(const struct object *node)
{
    return object_text(node, "craft");
}

static bool harvest_run(struct tx *tx, const struct order *order)
{
    struct object *player = order->actor,
                  *node = match_one(tx, order->room, order_text(order, "source"), is_node,
                                    "thing to harvest");
    if (!node)
        return false;
    struct var ready =
        var_at(var_of(player, "harvested"),
               tx_format(tx, "%s in %s", node->blueprint->name, order->room->blueprint->name));
    const char *table = object_text(node, "yields"), *reason = node->blueprint->name;
    if (living_foe(tx, player))
        return refuse(tx, "You have your hands full already.");
    /* A wait much longer than a whole regrowth was set by a clock that was ahead. */
    int64_t regrows = least(object_int(node, "regrows"), INT32_MAX),
            ready_at = value_as_int(var_get(ready));
    if (ready_at > tx_now(tx) && ready_at <= tx_now(tx) + regrows + CLOCK_TOLERANCE)
        return refuse(tx, "There is nothing more for you there for another %s.",
                      duration_brief(tx_arena(tx), ready_at - tx_now(tx)));
    if (!prize_check_table(tx, player, table, 2))
        return false;
    var_set_take(tx, ready, value_int(tx_now(tx) + regrows));
    act_for_others(tx, "$N sets to work on $T.", (struct scene){player, .target = node});
    prose_tell(tx, player, node, "harvest");
    bool has_extra =
        percent_roll(tx_dice(tx), PERCENT_PER_LEVEL * skill_level(player, CRAFT, craft_of(node)));
    if (!prize_roll_table(tx, player, table, "You gather", reason) ||
        (has_extra && !prize_roll_table(tx, player, table, "A practised eye also finds", reason)))
        return false;
    skill_practise(tx, player, CRAFT, craft_of(node));
    return true;
}

static bool node_odds(struct tx *tx, struct call *call)
{
    struct object *node = call->self, *player = value_as_object(tx_world(tx), call_arg(call, 0));
    int64_t level = skill_level(player, CRAFT, craft_of(node));
    struct buffer *out = tx_buffer(tx);
    buffer_printf(out, "%s\n", paint(tx, BOLD, "From %s", thing_the(tx, node)));
    prize_write_odds(tx, out, object_text(node, "yields"), player);
    buffer_printf(out,
                  "  At level %" PRId64 " in %s, your chance of a second roll is %" PRId64
                  "%%. It grows by %d%% a level, to at most %d%%.\n",
                  level, craft_of(node), PERCENT_PER_LEVEL * level, PERCENT_PER_LEVEL,
                  PERCENT_PER_LEVEL * TOP_CRAFT_LEVEL);
    return call_answer(tx, call, out->data);
}

static const struct command cmd_harvest = {
    .name = "harvest",
    .aliases = "gather",
    .syntax = "[source...]",
    .help = "Gather from a bush, a vein or the like. Practice brings extra finds; see 'odds' and "
            "'skills'.",
    .where = "where something grows or can be dug",
    .run = harvest_run,
};

static const struct function functions[] = {{"odds", node_odds}, {0}};
static const struct blueprint_class node_class = {
    .name = NODE_CLASS, .inherit = "std/thing", .functions = functions};

static void define(struct world *world)
{
    static const struct command *const commands[] = {&cmd_harvest, NULL};
    struct blueprint *node = blueprint_define_class(world, &node_class);
    mapping_set_take(node->properties, "fixed", value_int(1));
    mapping_set_take(node->properties, "craft", string_new("foraging"));
    mapping_set_take(node->properties, "regrows", value_int(5L * MINUTE));
    commands_offer(world, node, commands);
}

const struct feature harvest_feature = {.define = define};
