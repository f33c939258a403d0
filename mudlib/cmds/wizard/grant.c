#include "core/player.h"
#include "core/prose.h"
#include "economy/purse.h"
#include "economy/winning.h"
#include "parser/dispatch.h"
#include "prize/prize.h"
#include "world/figures.h"
#include "world/speech.h"
#include "world/thing.h"

static void report(struct tx *tx, struct object *wizard, struct object *player, const char *what)
{
    tell(tx, wizard, "You grant %s %s.", player == wizard ? "yourself" : thing_short(tx, player),
         what);
    if (player != wizard)
        tell(tx, player, "%s grants you %s.", thing_short(tx, wizard), what);
}

static bool grant_run(struct tx *tx, const struct parsed_command *parsed)
{
    struct object *wizard = parsed->actor, *player = parsed_object(parsed, "character");
    const char *reason = tx_format(tx, "granted by %s", player_name(wizard));
    if (parsed_text(parsed, "currency")) {
        report(tx, wizard, player,
               currency_amount(tx, parsed_currency(tx, parsed), parsed_number(parsed, "n")));
        return purse_add(tx, player, parsed_currency(tx, parsed), parsed_number(parsed, "n"),
                         reason);
    }
    struct error error;
    struct value choice =
        tx_hold_take(tx, prize_parse(tx_world(tx), parsed_text(parsed, "prize"), &error));
    if (choice.type == VALUE_NIL)
        return refuse_because(tx, "Not granted", &error);
    struct object *prize = prize_make(tx, choice);
    if (!prize)
        return false;
    report(tx, wizard, player, thing_short(tx, prize));
    return win_thing(tx, wizard, player, prize, reason);
}

static const char *explain_grant(struct tx *tx)
{
    return game_uses(tx_world(tx), &monsters_need) ? "The currency may also be turns or exp."
           : game_uses(tx_world(tx), &levels_need) ? "The currency may also be exp."
                                                   : "";
}

const struct command cmd_grant = {
    .name = "grant",
    .syntax = "<character> <n> <currency> | <character> prize <prize>",
    .help = "Give somebody money, or a prize, as ID or ID:AMOUNT. They need not be in the game.",
    .explain = explain_grant,
    .rank = RANK_WIZARD,
    .run = grant_run,
};
