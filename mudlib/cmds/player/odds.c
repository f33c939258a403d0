#include "base/words.h"
#include "prize/prize.h"
#include "std/command.h"
#include "std/light.h"
#include "std/speech.h"

static void ask(struct tx *tx, struct buffer *out, struct object *player, struct object *game,
                const char *topic)
{
    struct value args[] = {object_value(player), tx_hold_take(tx, string_new(topic))};
    struct call call = {.self = game, .args = args, .count = COUNT_OF(args)};
    object_call(tx, "odds", &call);
    buffer_add_text(out, value_as_text(call.result));
}

static void ask_each(struct tx *tx, struct buffer *out, struct object *player,
                     struct matches things)
{
    for (size_t i = 0; i < things.count; i++)
        ask(tx, out, player, things.things[i], "");
}

/* A word may mean a thing here, one of the room's own games, or any table in the world. */
static bool odds_run(struct tx *tx, const struct order *order)
{
    struct object *player = order->actor, *room = order->room,
                  *places[] = {room_if_lit(room), NULL};
    const char *typed = order_text(order, "game"), *hunting = object_text(room, "hunting");
    const char *topic = match_tidy(tx, typed ? typed : "");
    struct buffer *out = tx_buffer(tx);
    if (typed)
        ask_each(tx, out, player, match_things(tx, typed, places));
    const char *table = typed && loot_find(tx_world(tx), typed) ? typed : topic;
    if (!out->length && loot_find(tx_world(tx), table))
        prize_write_odds(tx, out, table, player);
    if (!out->length)
        ask(tx, out, player, room, topic);
    if (*hunting && (!typed || (!out->length && words_start_with(topic, "hunt")))) {
        buffer_printf(out, "%s\n", paint(tx, BOLD, "From a hunt"));
        prize_write_odds(tx, out, hunting, player);
    }
    if (!typed && places[0])
        ask_each(tx, out, player, match_everything(tx, room));
    if (out->length)
        return session_list(tx, order->session, out->data);
    if (typed)
        return refuse(tx, "There is no game of chance called '%s' here.", typed);
    return refuse(tx,
                  "There is no game of chance here. " LINK("tickets") " shows your "
                                                                      "chances in the raffles.");
}

const struct command cmd_odds = {
    .name = "odds",
    .syntax = "[game...]",
    .help = "Show the exact odds of all that is left to chance where you stand, or of one machine, "
            "monster or table.",
    .run = odds_run,
};
