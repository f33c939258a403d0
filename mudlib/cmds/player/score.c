#include "base/words.h"
#include "core/player.h"
#include "core/prose.h"
#include "economy/purse.h"
#include "object/variable.h"
#include "parser/dispatch.h"
#include "text/grammar.h"
#include "text/markup.h"
#include "world/events.h"
#include "world/living.h"
#include "world/speech.h"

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

static bool score_run(struct tx *tx, const struct parsed_command *parsed)
{
    struct object *player = parsed->actor;
    const char *figures[] = {
        gauge(tx, player, "HP", "hp"), gauge(tx, player, "GP", "gp"), count(tx, player, EXP),
        count(tx, player, TURNS),      count(tx, player, GOLD),       count(tx, player, GEMS),
        count(tx, player, SHELLS),
    };
    struct buffer *out = tx_buffer(tx);
    int64_t level = living_level(tx, player);
    buffer_printf(out, "%s, level %" PRId64 "\n", paint(tx, BOLD, "%s", player_titled(tx, player)),
                  level);
    /* Players' triggers match these, so a figure is never parted from its label. */
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        buffer_printf(out, "  %s\n", figures[i]);
    buffer_add_text(
        out, words_trim(arena_text(tx_arena(tx), event_gather(tx, &score_lines, NULL,
                                                              ARGUMENTS(object_value(player))))));
    tell(tx, player, "%s", out->data);
    return true;
}

const struct command cmd_score = {
    .name = "score",
    .aliases = "sc",
    .help = "Show your hit points (HP), guild points (GP), experience, turns and purse.",
    .run = score_run,
};
