/* The board's layout, which `odds` and `tickets` share. */
#pragma once

#include "object/variable.h"
#include "text/table.h"

struct board {
    struct tx *tx;
    struct arena *arena;
    struct object *reader;
    struct buffer *out;
    struct screen screen;
};

struct board board_for(struct tx *tx, struct object *reader);
void board_write_heading(struct board board, struct var raffle);
/* The rows that say how many tickets are sold, and the reader's chance. */
void board_add_chance(struct board board, struct table *rows, struct var raffle);

/* Why the last draw destroyed prizes; NULL if it did not. */
const char *board_spare_prizes(struct board board, struct var raffle);
void board_write_last_draw(struct board board, struct var raffle);
void board_add_last_winners(struct board board, struct table *rows, struct var raffle,
                            bool in_detail);
