#include "std/room_frame.h"

#include "std/room.h"
#include "std/thing.h"
#include "text/markup.h"

#include <stdlib.h>

const char *room_exits_text(struct tx *tx, const struct object *room)
{
    size_t count;
    const char **exits = room_exits(tx, room, &count);
    struct buffer *out = tx_buffer(tx);
    buffer_add_text(out, GREEN "Exits: ");
    for (size_t i = 0; i < count; i++) {
        buffer_add_text(out, i ? ", " : "");
        buffer_add_text(out, exits[i]);
    }
    buffer_add_text(out, count ? "." RESET : "none." RESET);
    return out->data;
}

static void draw(struct tx *tx, struct frame *frame, struct object *room, struct screen screen)
{
    const char *name = thing_short(tx, room), *text = thing_text(tx, room, "long");
    buffer_cut(&frame->heading, 0);
    buffer_cut(&frame->exits, 0);
    markup_render_line(&frame->heading, tx_format(tx, "%s%s%s", BOLD CYAN, name, RESET), screen);
    frame->brief_length = frame->heading.length;
    if (*text)
        markup_render_line(&frame->heading, text, screen);
    markup_render_line(&frame->exits, room_exits_text(tx, room), screen);
    frame->screen = screen;
    frame->room_edition = room->edition;
    frame->settings_edition = settings_edition(tx_world(tx)->settings);
    frame->is_lasting = !object_has_function(room, "short") && !object_has_function(room, "long");
}

const struct frame *room_frame(struct tx *tx, struct object *room, struct screen screen)
{
    struct dict *frames = &game_of(tx)->areas.frames;
    struct frame *frame = dict_get_id(frames, room->id);
    if (!frame) {
        frame = alloc(sizeof *frame);
        dict_set_id(frames, room->id, frame);
    }
    if (!frame->is_lasting || frame->room_edition != room->edition ||
        frame->settings_edition != settings_edition(tx_world(tx)->settings) ||
        !screen_equal(frame->screen, screen))
        draw(tx, frame, room, screen);
    return frame;
}

void frame_free(void *frame)
{
    buffer_free(&((struct frame *)frame)->heading);
    buffer_free(&((struct frame *)frame)->exits);
    free(frame);
}
