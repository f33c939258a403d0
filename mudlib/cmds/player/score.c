#include "rules/combat.h"
#include "std/command.h"
#include "std/gear.h"
#include "std/living.h"
#include "std/player.h"
#include "std/speech.h"
#include "text/duration.h"
#include "text/grammar.h"

#include <inttypes.h>

static const char *gauge(struct tx *tx, const struct object *player, const char *label,
                         const char *name)
{
    return tx_format(
        tx, "%s: %s/%s", label, grammar_number(tx_arena(tx), object_int(player, name)),
        grammar_number(tx_arena(tx), object_int(player, tx_format(tx, "max_%s", name))));
}

static const char *count(struct tx *tx, const struct object *player, enum currency currency)
{
    return tx_format(tx, "%s: %s", grammar_capital(tx_arena(tx), currency_name(currency)),
                     grammar_number(tx_arena(tx), purse_count(player, currency)));
}

static bool score_run(struct tx *tx, const struct order *order)
{
    struct object *player = order->actor;
    const char *figures[] = {
        gauge(tx, player, "HP", "hp"), gauge(tx, player, "GP", "gp"), count(tx, player, EXP),
        count(tx, player, TURNS),      count(tx, player, GOLD),       count(tx, player, GEMS),
        count(tx, player, SHELLS),
    };
    struct buffer *out = tx_buffer(tx);
    int64_t level = living_level(player);
    buffer_printf(out, "%s, level %" PRId64 "\n", paint(tx, BOLD, "%s", player_titled(tx, player)),
                  level);
    /* Players' triggers match these, so a figure is never parted from its label. */
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        buffer_printf(out, "  %s\n", figures[i]);
    buffer_printf(out, "Attack %" PRId64 ", armour %" PRId64 ".",
                  attack_for(level, gear_total(player, "damage")), gear_total(player, "armour"));
    if (level < TOP_LEVEL)
        buffer_printf(out, " The next level comes at %s.",
                      currency_amount(tx, EXP, exp_for_level(level + 1)));
    if (*object_text(player, "pretitle"))
        buffer_printf(
            out, "\nYour pretitle has %s left.",
            duration_brief(tx_arena(tx), object_int(player, "pretitle_ends") - tx_now(tx)));
    tell(tx, player, "%s", out->data);
    return true;
}

const struct command cmd_score = {
    .name = "score",
    .aliases = "sc",
    .help = "Show your hit points (HP), guild points (GP), experience, turns and purse.",
    .run = score_run,
};
