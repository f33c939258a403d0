/* Appraisers. One secret seed serves them all, so their ranges agree, and outlast a restart. */
#include "core/game.h"
#include "object/variable.h"
#include "parser/dispatch.h"
#include "rules/appraisal.h"
#include "text/grammar.h"
#include "trade/trade.h"
#include "world/rarity.h"
#include "world/speech.h"
#include "world/thing.h"

#define DAEMON "daemons/appraisal"

static bool appraise_run(struct tx *tx, const struct parsed_command *parsed)
{
    struct object *thing = parsed_object(parsed, "item"), *best = parsed->self;
    INVENTORY_EACH (other, parsed->room)
        if (object_inherits(other, APPRAISER_CLASS) &&
            object_int(other, "skill") > object_int(best, "skill"))
            best = other;
    const char *appraiser = grammar_capital(tx_arena(tx), thing_the(tx, best));
    if (figure_of(thing, "worth") < 2)
        return refuse(tx, "%s can put no price on %s.", appraiser, thing_the(tx, thing));
    int64_t bid = shop_bid(tx, parsed->actor, thing);
    if (!bid)
        return false;
    struct seed seed = {0};
    seed_from_hex(object_text(daemon_of(tx, DAEMON), "seed"), &seed);
    struct estimate range = appraise(&seed, thing->id, bid, object_int(best, "skill"));
    prose_tell(tx, parsed->actor, best, "appraise");
    tell(tx, parsed->actor, "%s puts %s at between %s and %s, if you sell it.", appraiser,
         thing_the(tx, thing), grammar_number(tx_arena(tx), range.low),
         currency_amount(tx, FIRST_MONEY, range.high));
    return true;
}

static const struct command cmd_appraise = {
    .name = "appraise",
    .syntax = "<item>",
    .help =
        "Ask what a shop would pay for something. The range always holds the price, and a better "
        "appraiser's is narrower.",
    .where = "with an appraiser",
    .run = appraise_run,
};

static const struct variable_rule rules[] = {{"*", VARIABLE_SECRET}, {0}};
static const struct blueprint_class daemon_class = {.name = DAEMON, .variables = rules};

static bool boot(struct tx *tx)
{
    struct object *daemon = daemon_start(tx, DAEMON, true);
    if (daemon && !*object_text(daemon, "seed")) {
        struct seed seed = seed_new();
        object_set_text(tx, daemon, "seed", seed_to_hex(&seed).text);
    }
    return daemon != NULL;
}

static const struct key keys[] = {
    {"skill", &count_shape, .help = "From 0 to 10; each point narrows the range that it names."},
    {0},
};

static const struct blueprint_class appraiser_class = {APPRAISER_CLASS, THING_BASE, .keys = keys,
                                                       .verbs = COMMANDS(&cmd_appraise)};

const struct feature appraiser_feature = {
    .classes = CLASSES(&daemon_class, &appraiser_class),
    .boot = boot,
};
