#include "harvest/harvest.h"

#include "core/deadline.h"
#include "core/event.h"
#include "core/game.h"
#include "core/prose.h"
#include "economy/loot_declared.h"
#include "economy/odds_shown.h"
#include "economy/winning.h"
#include "parser/dispatch.h"
#include "rules/combat.h"
#include "text/duration.h"
#include "text/markup.h"
#include "world/living.h"
#include "world/skill.h"
#include "world/speech.h"
#include "world/thing.h"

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

static bool harvest_run(struct tx *tx, const struct parsed_command *parsed)
{
    struct object *player = parsed->actor,
                  *node = match_one(tx, parsed->room, parsed_text(parsed, "source"), is_node,
                                    "thing to harvest");
    if (!node)
        return false;
    struct var ready =
        var_at(var_of(player, "harvested"),
               tx_format(tx, "%s in %s", node->blueprint->name, parsed->room->blueprint->name));
    const char *table = object_text(node, "yields"), *reason = node->blueprint->name;
    if (living_foe(tx, player))
        return refuse(tx, "You have your hands full already.");
    /* A wait much longer than a whole regrowth was set by a clock that was ahead. */
    int64_t regrows = least(object_int(node, "regrows"), INT32_MAX),
            ready_at = value_as_int(var_get(ready));
    if (ready_at > tx_now(tx) && ready_at <= tx_now(tx) + regrows + CLOCK_TOLERANCE)
        return refuse(tx, "There is nothing more for you there for another %s.",
                      duration_brief(tx_arena(tx), ready_at - tx_now(tx)));
    if (!win_check_table(tx, player, table, 2))
        return false;
    var_set_take(tx, ready, value_int(tx_now(tx) + regrows));
    act_for_others(tx, "$N sets to work on $T.", (struct scene){player, .target = node});
    prose_tell(tx, player, node, "harvest");
    bool has_extra =
        percent_roll(tx_dice(tx), PERCENT_PER_LEVEL * skill_level(player, CRAFT, craft_of(node)));
    if (!win_from_table(tx, player, table, "You gather", reason) ||
        (has_extra && !win_from_table(tx, player, table, "A practised eye also finds", reason)))
        return false;
    skill_practise(tx, player, CRAFT, craft_of(node));
    return true;
}

static bool node_odds(struct tx *tx, struct call *call)
{
    struct object *node = call->self, *player = call_player(tx, call);
    int64_t level = skill_level(player, CRAFT, craft_of(node));
    struct buffer *out = tx_buffer(tx);
    buffer_printf(out, "%s\n", paint(tx, BOLD, "From %s", thing_the(tx, node)));
    loot_write_odds(tx, out, object_text(node, "yields"), player);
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
    .takes_no_text = true,
    .help = "Gather from a bush, a vein or the like. Practice brings extra finds; see 'odds' and "
            "'skills'.",
    .where = "where something grows or can be dug",
    .run = harvest_run,
};

static const struct function functions[] = {{"odds_text", node_odds}, {0}};
static const struct key keys[] = {
    {"yields", &text_shape, .help = "The loot table that `harvest` rolls.",
     .refers_to = &table_referent},
    {"craft", &word_shape, .help = "The craft in which harvesting it is practice.",
     .fallback = "`foraging`"},
    {"regrows", &count_shape, .help = "Seconds until the same player may harvest it again.",
     .fallback = "300"},
    {0},
};

static const struct variable_rule rules[] = {{"crafts", VARIABLE_GUARDED}, {0}};
static const struct blueprint_class node_class = {NODE_CLASS, THING_BASE, functions, .keys = keys,
                                                  .verbs = COMMANDS(&cmd_harvest)},
                                    players = {PLAYER_BASE, .variables = rules};

static void define(struct world *world)
{
    struct blueprint *node = find_blueprint(world, NODE_CLASS);
    mapping_set_take(node->properties, "fixed", value_bool(true));
    mapping_set_take(node->properties, "craft", string_new("foraging"));
    mapping_set_take(node->properties, "regrows", value_int(5L * MINUTE));
}

const struct feature harvest_feature = {.classes = CLASSES(&node_class, &players),
                                        .define = define};
