/* Checking a declared quest, and putting it in the form that the game keeps. */
#include "keys.h"

#include "quest/quest.h"
#include "std/purse.h"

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

bool install_quest(const struct declaration *declaration)
{
    if (!check_fields(declaration, declaration->fields, quest_keys))
        return false;
    if (!*mapping_text(declaration->fields, "title"))
        return complain(declaration, NULL, "a quest needs a title");
    MAPPING_EACH (pair, mapping_get(declaration->fields, "reward")) {
        enum currency currency;
        if (!currency_parse(value_as_text(pair->key), &currency) || value_as_int(pair->value) < 1)
            return complain(declaration, "reward",
                            "a reward is currencies, each with a whole number above 0");
    }
    struct value quest = value_unshare(declaration->fields);
    array_push_take(declaration->source->loader->held, quest);
    mapping_set_take(quest, "steps", array_new());
    return read_steps(declaration, mapping_get(quest, "steps")) &&
           add_to_catalog_take(declaration, QUEST_CATALOG, value_retain(quest));
}
