#include "std/room_frame.h"

#include "std/player.h"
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
        buffer_add_text(out, LINK_OPEN);
        buffer_add_text(out, exits[i]);
        buffer_add_text(out, LINK_CLOSE);
    }
    buffer_add_text(out, count ? "." RESET : "none." RESET);
    return out->data;
}

static void draw(struct tx *tx, struct frame *frame, struct object *room, struct screen screen,
                 bool briefly)
{
    frame->is_lasting = !object_has_function(room, "short") && !object_has_function(room, "long");
    /* A script may do more than describe, so it runs only if its text is to be shown. */
    const char *name = thing_short(tx, room),
               *text = briefly && !frame->is_lasting ? "" : thing_text(tx, room, "long");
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
}

static struct frame *frame_of(struct tx *tx, const struct object *room)
{
    struct dict *frames = &game_of(tx)->areas.frames;
    struct frame *frame = dict_get_id(frames, room->id);
    if (!frame) {
        frame = alloc(sizeof *frame);
        dict_set_id(frames, room->id, frame);
    }
    return frame;
}

bool is_no_player(const struct object *thing)
{
    return !thing->session && !is_player(thing);
}

const struct company *room_company(struct tx *tx, const struct object *room)
{
    struct company *company = &frame_of(tx, room)->company;
    if (company->is_known && company->inventory_edition == room->inventory_edition)
        return company;
    *company = (struct company){company->labels, company->members, .is_known = true,
                                .inventory_edition = room->inventory_edition};
    buffer_cut(&company->labels, 0);
    buffer_cut(&company->members, 0);
    INVENTORY_EACH (thing, room) {
        if (is_no_player(thing)) {
            company->has_things = true;
        } else if (company->players++ < NAMED_PLAYERS + 2) { /* the viewer, and one for "1 more" */
            struct member member = {.player = thing, .start = (uint32_t)company->labels.length};
            buffer_add_text(&company->labels, player_label(tx, thing));
            buffer_add_text(&company->labels, ", ");
            member.end = (uint32_t)company->labels.length;
            buffer_add(&company->members, &member, sizeof member);
        }
    }
    return company;
}

const struct frame *room_frame(struct tx *tx, struct object *room, struct screen screen,
                               bool briefly)
{
    struct frame *frame = frame_of(tx, room);
    if (!frame->is_lasting || frame->room_edition != room->edition ||
        frame->settings_edition != settings_edition(tx_world(tx)->settings) ||
        !screen_equal(frame->screen, screen))
        draw(tx, frame, room, screen, briefly);
    return frame;
}

void frame_free(void *item)
{
    struct frame *frame = item;
    buffer_free(&frame->company.labels);
    buffer_free(&frame->company.members);
    buffer_free(&frame->heading);
    buffer_free(&frame->exits);
    free(frame);
}
