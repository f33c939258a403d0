#include "economy/pickup.h"
#include "economy/carry.h"
#include "object/variable.h"
#include "parser/dispatch.h"
#include "world/speech.h"
#include "world/thing.h"

#include <inttypes.h>

enum { RULE_LIMIT = 30 };

#define ORDER                                                                                      \
    "Quest items are always taken. Then name beats kind, kind beats rarity, rarity beats worth, "  \
    "and worth beats all. Of two alike, the later wins. What no rule covers is taken."

static bool list_rules(struct tx *tx, const struct parsed_command *parsed, struct value rules)
{
    struct buffer *out = tx_buffer(tx);
    for (size_t i = 0; i < array_count(rules); i++)
        buffer_printf(out, "  %zu. %s\n", i + 1, value_as_text(array_get(rules, i)));
    return session_list(tx, parsed->session,
                        tx_format(tx, "%s" ORDER, out->length ? out->data : "You have no rules. "));
}

static bool remove_rule(struct tx *tx, const struct parsed_command *parsed, struct value rules)
{
    int64_t number = parsed_number(parsed, "n");
    if (number > (int64_t)array_count(rules))
        return refuse(tx, "You have no rule %" PRId64 ".", number);
    struct value left = array_new();
    for (size_t i = 0; i < array_count(rules); i++)
        if ((int64_t)i + 1 != number)
            array_push_take(left, value_retain(array_get(rules, i)));
    tell(tx, parsed->actor, "Rule %" PRId64 " is gone.", number);
    object_set_take(tx, parsed->actor, "pickup", left);
    return true;
}

static bool add_rule(struct tx *tx, const struct parsed_command *parsed, struct value rules)
{
    const char *rule = pickup_parse(tx, parsed_text(parsed, "rule"));
    if (!rule)
        return false;
    if (array_count(rules) >= RULE_LIMIT)
        return refuse(tx, "That is too many: the limit is %d rules.", RULE_LIMIT);
    struct value more = array_count(rules) ? value_unshare(rules) : array_new();
    array_push_take(more, string_new(rule));
    tell(tx, parsed->actor, "Rule %zu: %s", array_count(more), rule);
    object_set_take(tx, parsed->actor, "pickup", more);
    return true;
}

static bool pickup_run(struct tx *tx, const struct parsed_command *parsed)
{
    struct value rules = object_get(parsed->actor, "pickup");
    struct object *thing = parsed_object(parsed, "thing");
    if (thing && !is_loose(thing))
        return refuse(tx, "No rule decides that: you cannot take %s.", thing_the(tx, thing));
    if (thing) {
        struct verdict verdict = pickup_judge(tx, parsed->actor, thing);
        tell(tx, parsed->actor, "You would %s %s, by %s.", verdict.takes ? "take" : "leave",
             thing_the(tx, thing), verdict.because);
        return true;
    }
    if (parsed_number(parsed, "n"))
        return remove_rule(tx, parsed, rules);
    return parsed_text(parsed, "rule") ? add_rule(tx, parsed, rules)
                                       : list_rules(tx, parsed, rules);
}

const struct command cmd_pickup = {
    .name = "pickup",
    .syntax = "why <thing> | remove <n> | [rule...]",
    .takes_no_text = true,
    .help = "List or add rules for what you take from monsters and with 'loot'. A rule is 'take' "
            "or 'leave', and then one of: name WORDS, kind KIND, "
            "rarity >= TIER, worth < NUMBER, all. 'why' says which rule decides a thing. " ORDER,
    .needs = &pickup_need,
    .run = pickup_run,
};
