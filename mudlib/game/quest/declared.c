/* Checking a declared quest, and putting it in the form that the game keeps. */
#include "builder/arguments.h"
#include "core/currency.h"
#include "quest/quest.h"
#include "text/reflow.h"

static const struct key quest_keys[] = {
    {"title", .type = "string", .help = "Its name, as players see it.", .is_required = true},
    {"order", .type = "integer", .help = "Its place in the list of quests."},
    {"steps", .type = "Step[]", .help = "What is to be done, in order.", .is_required = true},
    {"reward", .type = "table<Currency, integer>", .help = "Given after the last step."},
    {0},
};

static const struct key step_keys[] = {
    {"text", .type = "string", .help = "What the player is told to do.", .is_required = true},
    {"hint", .type = "string", .help = "What `hint` reveals.", .is_required = true},
    {0},
};

static bool read_steps(const struct declaration *declaration, struct value steps)
{
    struct arena *arena = &declaration->source->loader->arena;
    struct value declared = mapping_get(declaration->fields, "steps");
    for (size_t i = 0; i < array_count(declared); i++) {
        struct value step = array_get(declared, i);
        if (!check_fields(declaration, step, step_keys))
            return false;
        if (!*mapping_text(step, "text") || !*mapping_text(step, "hint"))
            return complain(declaration, "steps", "step %zu needs a text and a hint", i + 1);
        array_push_take(steps, mapping_new());
        for (const struct key *key = step_keys; key->name; key++)
            mapping_set_take(array_get(steps, i), key->name,
                             string_new(reflow(arena, mapping_text(step, key->name))));
    }
    return array_count(steps) || complain(declaration, "steps", "a quest needs a list of steps");
}

static bool install_quest(struct declaration *declaration)
{
    if (!check_fields(declaration, declaration->fields, quest_keys))
        return false;
    if (!*mapping_text(declaration->fields, "title"))
        return complain(declaration, NULL, "a quest needs a title");
    MAPPING_EACH (pair, mapping_get(declaration->fields, "reward")) {
        enum currency currency;
        if (!currency_parse(declared_in(declaration), value_as_text(pair->key), &currency) ||
            value_as_int(pair->value) < 1)
            return complain(declaration, "reward",
                            "a reward is currencies, each with a whole number above 0");
    }
    struct value quest = value_unshare(declaration->fields);
    array_push_take(declaration->source->loader->held, quest);
    mapping_set_take(quest, "steps", array_new());
    return read_steps(declaration, mapping_get(quest, "steps")) &&
           add_to_catalog_take(declaration, QUEST_CATALOG, value_retain(quest));
}

static bool do_quest_step(struct script_call *call)
{
    struct object *player = player_arg(call, 0);
    return player && give_take(call, value_int(quest_step(call->tx, player, text_arg(call, 1))));
}

static bool do_quest_solve(struct script_call *call)
{
    struct object *player = player_arg(call, 0);
    return player && give_take(call, value_int(quest_solve(call->tx, player, text_arg(call, 1),
                                                           value_as_int(call->args[2]))));
}

const struct script_function quest_functions[] = {
    {"quest_step", "object player, string quest", .run = do_quest_step, .returns = "integer",
     .help = "The number of the player's next step; one past the last when done."},
    {"quest_solve", "object player, string quest, integer step", .run = do_quest_solve,
     .returns_boolean = true, .returns = "boolean",
     .help = "Solves a step; false, and nothing is done, unless it is the player's next."},
    {0},
};

static const struct form forms[] = {
    {"Quest", .keys = quest_keys}, {"Step", .keys = step_keys}, {0}};

const struct declarer quest_declarers[] = {
    {"quest", "string id, table fields",
     "Declares a quest, whose steps hooks solve with `quest_solve`.", "Quest", forms,
     .install = install_quest},
    {0},
};
