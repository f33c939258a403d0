/* Winning from a loot table, and showing what can be won. */
#include "prize/prize.h"

#include "loot/loot.h"
#include "std/carry.h"
#include "std/purse.h"
#include "std/speech.h"
#include "std/thing.h"
#include "text/grammar.h"
#include "text/table.h"

#include <inttypes.h>

/* A bonus table's results may have bonuses of their own, but not without end. */
enum { BONUS_DEPTH = 4 };

static bool check_table(struct tx *tx, struct object *player, const char *table, int depth)
{
    if (!loot_exists(tx_world(tx), table))
        return tx_fault(tx, "there is no loot table '%s'", table);
    if (depth > BONUS_DEPTH)
        return tx_fault(tx, "bonus tables go round in a ring, or more than %d deep, at '%s'",
                        BONUS_DEPTH, table);
    size_t count;
    const struct loot_odds *odds = loot_odds(tx, table, &count);
    for (size_t i = 0; i < count && !tx_is_doomed(tx); i++) {
        if (!odds[i].id)
            continue;
        const struct blueprint *blueprint = find_blueprint(tx_world(tx), odds[i].id);
        enum currency currency;
        bool is_currency =
            currency_parse(value_as_text(blueprint_get(blueprint, "currency")), &currency);
        int64_t each = value_as_int(blueprint_get(blueprint, is_currency ? "amount" : "weight")),
                total;
        if (!checked_multiply(each, odds[i].most, &total))
            total = INT64_MAX;
        if (is_currency)
            purse_check_room(tx, player, currency, total);
        else
            carry_check(tx, player, player, total, "a prize");
        const char *bonus = value_as_text(blueprint_get(blueprint, "bonus"));
        if (*bonus)
            check_table(tx, player, bonus, depth + 1);
    }
    return !tx_is_doomed(tx);
}

bool prize_check_table(struct tx *tx, struct object *player, const char *table)
{
    return check_table(tx, player, table, 0);
}

bool prize_roll_table(struct tx *tx, struct object *player, const char *table, const char *reason)
{
    struct drop drop = loot_roll(tx_world(tx), table, tx_dice(tx));
    for (int64_t i = 0; i < drop.quantity; i++) {
        struct object *prize = thing_make(tx, drop.id);
        if (!prize || !prize_hand_over(tx, player, player, prize, reason))
            return false;
    }
    return true;
}

static void find_one(struct tx *tx, struct object *player, struct object *thing, const char *reason)
{
    struct tx_part part = tx_begin_part(tx);
    tell(tx, player, "You find %s.", thing_short(tx, thing));
    prize_hand_over(tx, player, player, thing, reason);
    if (tx_end_part(tx, part).committed)
        return;
    tell(tx, player, "You find %s, and have to leave it on the ground.", thing_short(tx, thing));
    carry_force(tx, thing, player->environment, reason);
}

bool prize_find_loot(struct tx *tx, struct object *player, const char *table, const char *reason)
{
    if (!loot_exists(tx_world(tx), table))
        return tx_fault(tx, "there is no loot table '%s'", table);
    struct drop drop = loot_roll(tx_world(tx), table, tx_dice(tx));
    for (int64_t left = drop.quantity; left > 0; left--) {
        struct object *thing = thing_make(tx, drop.id);
        enum currency currency;
        int64_t amount;
        if (!thing)
            return false;
        /* Coins come as one heap. */
        if (currency_parse(object_text(thing, "currency"), &currency) &&
            checked_multiply(object_int(thing, "amount"), left, &amount)) {
            object_set_int(tx, thing, "amount", amount);
            object_set_text(tx, thing, "short", currency_amount(tx, currency, amount));
            left = 1;
        }
        find_one(tx, player, thing, reason);
    }
    return true;
}

static const char *name_of(struct tx *tx, struct loot_odds odds)
{
    const char *name =
        odds.id ? blueprint_short(tx, find_blueprint(tx_world(tx), odds.id)) : "nothing";
    return odds.most > 1 ? tx_format(tx, "%s (up to %" PRId64 ")", name, odds.most) : name;
}

static void add_rows(struct tx *tx, struct table *rows, const char *table, int depth)
{
    struct arena *arena = tx_arena(tx);
    size_t count = 0;
    const struct loot_odds *odds = depth <= BONUS_DEPTH ? loot_odds(tx, table, &count) : NULL;
    for (size_t i = 0; i < count; i++) {
        if (!odds[i].id && depth)
            continue;
        const char *name = name_of(tx, odds[i]);
        table_row(rows, depth ? tx_format(tx, "%*swith it, %s", 2 * depth, "", name) : name,
                  chance_percent(arena, odds[i].chance), chance_fraction(arena, odds[i].chance));
        const char *bonus =
            odds[i].id
                ? value_as_text(blueprint_get(find_blueprint(tx_world(tx), odds[i].id), "bonus"))
                : "";
        if (*bonus)
            add_rows(tx, rows, bonus, depth + 1);
    }
}

void prize_write_odds(struct tx *tx, struct buffer *out, const char *table, int width)
{
    struct table *rows = table_new(tx_arena(tx), "wrr", 2);
    add_rows(tx, rows, table, 0);
    table_write(rows, out, width);
}
