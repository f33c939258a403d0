/* sell and value: what a shop pays. */
#include "core/prose.h"
#include "economy/carry.h"
#include "economy/purse.h"
#include "object/variable.h"
#include "parser/dispatch.h"
#include "parser/handling.h"
#include "trade/trade.h"
#include "world/custody.h"
#include "world/rarity.h"
#include "world/slots.h"
#include "world/speech.h"
#include "world/thing.h"
#include "world/timed.h"

static bool check_buys(struct tx *tx, const struct object *shop)
{
    return object_int(shop, "buys") || refuse(tx, "This shop does not buy.");
}

int64_t shop_bid(struct tx *tx, struct object *seller, struct object *thing)
{
    int64_t bid = figure_of(thing, "worth") / 2;
    if (!carry_may_part(tx, seller, thing))
        return 0;
    if (is_timed(thing))
        refuse(tx, "You cannot sell %s: nobody pays for what is about to vanish.",
               thing_the(tx, thing));
    else if (bid < 1)
        refuse(tx, "You cannot sell %s: the shop has no use for it.", thing_the(tx, thing));
    else if (thing->first)
        refuse(tx, "Empty %s first.", thing_the(tx, thing));
    return tx_is_doomed(tx) ? 0 : bid;
}

struct sale {
    struct handling handling;
    int64_t owed;
};

static bool sell_one(struct tx *tx, struct handling *handling, struct object *thing)
{
    struct sale *sale = (struct sale *)handling;
    int64_t bid = shop_bid(tx, handling->actor, thing), owed;
    if (!checked_add(sale->owed, bid, &owed))
        return refuse(tx, "The shop cannot pay so much at once.");
    if (tx_is_doomed(tx) || !purse_check_room(tx, handling->actor, FIRST_MONEY, owed))
        return false;
    carry_destroy(tx, thing, "sold");
    sale->owed = owed;
    return true;
}

static bool pay(struct tx *tx, struct handling *handling, const char *what)
{
    struct sale *sale = (struct sale *)handling;
    int64_t owed = sale->owed;
    sale->owed = 0;
    tell(tx, handling->actor, "You sell %s for %s.", what, currency_amount(tx, FIRST_MONEY, owed));
    return purse_add(tx, handling->actor, FIRST_MONEY, owed, handling->other->blueprint->name);
}

static bool is_spare(const struct object *thing)
{
    return !is_worn(thing) && figure_of(thing, "worth") > 1;
}

static bool sell_run(struct tx *tx, const struct parsed_command *parsed)
{
    struct matches matches = match_narrow(*parsed_matches(parsed, "item"), is_spare);
    int64_t before = purse_count(parsed->actor, FIRST_MONEY);
    if (!check_buys(tx, parsed->self))
        return false;
    if (!matches.count)
        return refuse(tx, "You have nothing to sell, apart from what you are using.");
    struct sale sale = {.handling = {parsed->actor, parsed->self, sell_one, .done = pay}};
    if (handle_matches(tx, &sale.handling, &matches) &&
        purse_count(parsed->actor, FIRST_MONEY) > before)
        prose_tell(tx, parsed->actor, parsed->self, "bought");
    return !tx_is_doomed(tx);
}

static bool value_one(struct tx *tx, struct handling *handling, struct object *thing)
{
    struct sale *sale = (struct sale *)handling;
    if (object_int(thing, "curio"))
        return refuse(tx, "The shop names no price for a curio until it is sold. An appraiser "
                          "would give you an idea.");
    int64_t owed;
    if (!checked_add(sale->owed, shop_bid(tx, handling->actor, thing), &owed))
        return refuse(tx, "The shop cannot pay so much at once.");
    sale->owed = owed;
    return !tx_is_doomed(tx);
}

static bool quote(struct tx *tx, struct handling *handling, const char *what)
{
    struct sale *sale = (struct sale *)handling;
    tell(tx, handling->actor, "The shop would pay %s for %s.",
         currency_amount(tx, FIRST_MONEY, sale->owed), what);
    sale->owed = 0;
    return true;
}

static bool value_run(struct tx *tx, const struct parsed_command *parsed)
{
    struct sale sale = {.handling = {parsed->actor, parsed->self, value_one, .done = quote}};
    return check_buys(tx, parsed->self) &&
           handle_matches(tx, &sale.handling, parsed_matches(parsed, "item"));
}

const struct command cmd_sell = {
    .name = "sell",
    .syntax = "<item>",
    .help = "Sell something for half its worth. 'sell all' spares what you are using.",
    .where = "in a shop",
    .run = sell_run,
};
const struct command cmd_value = {
    .name = "value",
    .syntax = "<item>",
    .help = "Ask what a shop would pay for something.",
    .where = "in a shop",
    .run = value_run,
};
