/* The parts of a look that seldom change, as a screen shows them. Every step that anybody takes
 * wants them, so each room keeps them for the last screen, until it or a setting changes. */
#pragma once

#include "std/game.h"
#include "text/screen.h"

/* Who is in a room, until anything in it changes. */
struct company {
    struct buffer labels;  /* each with ", " after it */
    struct buffer members; /* a struct member for each label */
    size_t players;        /* of whom only the first may be members */
    bool has_things, is_known;
    uint32_t inventory_edition;
};
struct member {
    const struct object *player;
    uint32_t start, end;
};
/* A crowd is counted past this, so that a look stays short however many gather. */
enum { NAMED_PLAYERS = 50 };

struct frame {
    struct company company;
    struct buffer heading; /* the short, and then the long */
    size_t brief_length;   /* of the short alone */
    struct buffer exits;
    struct screen screen;
    uint32_t room_edition, settings_edition;
    bool is_lasting; /* no script had a say in it */
};

/* It is good until the next call for that room, which any script may make. With `briefly`, the
 * heading may lack the long. */
const struct frame *room_frame(struct tx *tx, struct object *room, struct screen screen,
                               bool briefly);
const struct company *room_company(struct tx *tx, const struct object *room);
/* What `has_things` goes by. */
bool is_no_player(const struct object *thing);
void frame_free(void *item);
/* As markup. */
const char *room_exits_text(struct tx *tx, const struct object *room);
