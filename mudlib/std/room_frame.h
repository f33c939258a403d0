/* The parts of a look that seldom change, as a screen shows them. Every step that anybody takes
 * wants them, so each room keeps them for the last screen, until it or a setting changes. */
#pragma once

#include "std/game.h"
#include "text/screen.h"

struct frame {
    struct buffer heading; /* the short, and then the long */
    size_t brief_length;   /* of the short alone */
    struct buffer exits;
    struct screen screen;
    uint32_t room_edition, settings_edition;
    bool is_lasting; /* no script had a say in it */
};

/* It is good until the next call for that room, which any script may make. */
const struct frame *room_frame(struct tx *tx, struct object *room, struct screen screen);
void frame_free(void *frame);
/* As markup. */
const char *room_exits_text(struct tx *tx, const struct object *room);
