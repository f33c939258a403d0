/* A player's chances, as `odds` in the shop and `tickets` show them. */
#include "raffle/private.h"

#include "prize/prize.h"
#include "raffle/board.h"
#include "raffle/raffle.h"
#include "rules/chance.h"
#include "text/grammar.h"

#include <string.h>

static void write_odds(struct board board, struct var raffle)
{
    board_write_heading(board, raffle);
    struct table *rows = table_new(board.arena, "lw", 2),
                 *pool_rows = table_new(board.arena, "wrr", 4);
    if (field_int(raffle, "active"))
        board_add_chance(board, rows, raffle);
    table_show(rows, board.out, board.screen);

    struct value pool = raffle_next_term(raffle, "possible_prizes");
    uint128 total = 0;
    for (size_t i = 0; i < array_count(pool); i++)
        total += (uint128)mapping_int(array_get(pool, i), "weight");
    for (size_t i = 0; i < array_count(pool); i++) {
        const struct chance *chance =
            chance_of(board.arena, (uint128)mapping_int(array_get(pool, i), "weight"), total);
        table_row(pool_rows, prize_spelling(board.tx, array_get(pool, i)),
                  chance_percent(board.arena, chance), chance_fraction(board.arena, chance));
    }
    buffer_add_text(board.out, "  To be picked first from the pool for a new round:\n");
    table_show(pool_rows, board.out, board.screen);
}

bool board_odds(struct tx *tx, struct call *call)
{
    struct board board = board_for(tx, call_player(tx, call));
    struct value raffles = var_get(all_raffles(tx));
    const char *typed = value_as_text(call_arg(call, 1)),
               *name = *typed ? raffle_name_meant(tx, raffles, typed) : NULL;
    if (!mapping_count(raffles))
        return refuse(tx, "There are no raffles.");
    MAPPING_EACH (pair, raffles)
        if (!name || strcmp(name, value_as_text(pair->key)) == 0)
            write_odds(board, var_at(all_raffles(tx), value_as_text(pair->key)));
    call->result = tx_hold_take(tx, string_new(buffer_text(board.out)));
    return !tx_is_doomed(tx);
}

const char *raffle_describe_holdings(struct tx *tx, struct object *player)
{
    struct board board = board_for(tx, player);
    MAPPING_EACH (pair, var_get(all_raffles(tx))) {
        struct var raffle = var_at(all_raffles(tx), value_as_text(pair->key));
        if (!tickets_held(raffle, player))
            continue;
        board_write_heading(board, raffle);
        buffer_printf(board.out, "  You hold %s, for a chance of %s of first place.\n",
                      grammar_count(board.arena, tickets_held(raffle, player), "ticket"),
                      tickets_chance(tx, raffle, player));
    }
    if (!board.out->length)
        buffer_add_text(board.out, "You hold no raffle tickets.\n");
    buffer_add_text(board.out, claims_describe(tx, player));
    return board.out->data;
}
