#include "gachapon/gachapon.h"

#include "core/event.h"
#include "core/game.h"
#include "core/prose.h"
#include "economy/odds_shown.h"
#include "economy/winning.h"
#include "object/variable.h"
#include "parser/dispatch.h"
#include "text/markup.h"
#include "world/container.h"
#include "world/custody.h"
#include "world/living.h"
#include "world/speech.h"
#include "world/thing.h"

#include <inttypes.h>

static bool is_machine(const struct object *thing)
{
    return object_inherits(thing, MACHINE_CLASS);
}

static bool is_token(const struct object *thing, const void *blueprint)
{
    return object_inherits(thing, blueprint) && !thing->first;
}

static const char *token_name(struct tx *tx, const struct object *machine)
{
    return blueprint_short(tx, find_blueprint(tx_world(tx), object_text(machine, "token")));
}

static bool pull_run(struct tx *tx, const struct parsed_command *parsed)
{
    struct object *player = parsed->actor,
                  *machine = match_one(tx, parsed->room, parsed_text(parsed, "machine"), is_machine,
                                       "machine");
    if (!machine)
        return false;
    const char *table = object_text(machine, "table"), *reason = machine->blueprint->name;
    struct object *token = reachable_that(player, is_token, object_text(machine, "token"));
    if (!token)
        return refuse(tx, "You need %s for that.", token_name(tx, machine));
    if (living_level(tx, player) < object_int(machine, "level"))
        return refuse(tx, "You must be level %" PRId64 " to use %s.", object_int(machine, "level"),
                      thing_the(tx, machine));
    carry_destroy(tx, token, reason);
    if (!win_check_table(tx, player, table, 1))
        return false;
    act(tx, "$N $vfeed $S to $T, and $vturn the handle.",
        (struct scene){player, machine, .text = token_name(tx, machine)});
    prose_tell(tx, player, machine, "pull");
    return win_from_table(tx, player, table, "Out comes", reason);
}

static bool machine_odds(struct tx *tx, struct call *call)
{
    struct buffer *out = tx_buffer(tx);
    buffer_printf(
        out, "%s\n",
        paint(tx, BOLD, "From %s, for %s", thing_the(tx, call->self), token_name(tx, call->self)));
    loot_write_odds(tx, out, object_text(call->self, "table"), call_player(tx, call));
    return call_answer(tx, call, out->data);
}

static const struct command cmd_pull = {
    .name = "pull",
    .syntax = "[machine...]",
    .takes_no_text = true,
    .help = "Put a token into a gachapon machine, and take what comes. 'odds' shows what can.",
    .where = "at a gachapon machine",
    .run = pull_run,
};

static const struct function functions[] = {{"odds_text", machine_odds}, {0}};
static const struct key keys[] = {
    {"level", &count_shape, .help = "The least level that may pull."},
    {0},
};

static const struct blueprint_class machine_class = {MACHINE_CLASS, THING_BASE, functions,
                                                     .keys = keys, .verbs = COMMANDS(&cmd_pull)};

static void define(struct world *world)
{
    struct blueprint *machine = find_blueprint(world, MACHINE_CLASS);
    struct value names[] = {string_new("machine"), string_new("gachapon"), string_new("handle")};
    mapping_set_take(machine->properties, "fixed", value_bool(true));
    mapping_set_take(machine->properties, "short", string_new("a gachapon machine"));
    mapping_set_take(machine->properties, "names", array_new_take(names, COUNT_OF(names)));
}

const struct feature gachapon_feature = {
    .classes = CLASSES(&machine_class), .declarers = gachapon_declarers, .define = define};
