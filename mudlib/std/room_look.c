/* What a player sees of a room. */
#include "std/room.h"

#include "base/words.h"
#include "std/light.h"
#include "std/match.h"
#include "std/player.h"
#include "std/rarity.h"
#include "std/room_frame.h"
#include "std/session.h"
#include "std/speech.h"
#include "std/thing.h"
#include "text/grammar.h"
#include "text/markup.h"

#include <string.h>

/* A heap is counted past this, so that a look stays short. */
enum { NAMED_KINDS = 50 };

static void add_things(struct tx *tx, struct buffer *out, struct object *const *things,
                       size_t count)
{
    const char **names = things_counted(tx, things, count, &count);
    if (count > NAMED_KINDS + 1) {
        names[NAMED_KINDS] = tx_format(tx, "%zu more", count - NAMED_KINDS);
        count = NAMED_KINDS + 1;
    }
    buffer_printf(out, "You see %s.\n", grammar_list(tx_arena(tx), names, count, "and"));
}

static void add_line(struct buffer *out, const char *text)
{
    if (!*text)
        return;
    buffer_add_text(out, text);
    buffer_add_byte(out, '\n');
}

static void add_people(struct buffer *out, const struct company *company, size_t others,
                       const struct object *viewer)
{
    const struct member *members = (const void *)company->members.data;
    const char *labels = company->labels.data;
    size_t listed = others > NAMED_PLAYERS + 1 ? NAMED_PLAYERS : others - 1, own = 0;
    while (own <= listed && members[own].player != viewer)
        own++;
    /* All that come before the "and", less the viewer, are at most two runs of the labels. */
    const struct member *last = &members[listed + (own <= listed)];
    buffer_add_text(out, "Also here: ");
    buffer_add(out, labels, members[own <= listed ? own : listed].start);
    if (own <= listed)
        buffer_add(out, labels + members[own].end, last->start - members[own].end);
    if (listed) {
        buffer_cut(out, out->length - strlen(", "));
        buffer_add_text(out, " and ");
    }
    if (others > listed + 1)
        buffer_printf(out, "%zu more", others - listed);
    else
        buffer_add(out, labels + last->start, last->end - last->start - strlen(", "));
    buffer_add_text(out, ".\n");
}

static void add_sights(struct tx *tx, struct buffer *out, struct object *room)
{
    /* A thing's text may be a script that moves things, so the walk is over a copy. */
    struct matches others = match_all_that(tx, room, is_no_player);
    size_t loose_count = 0;
    for (size_t i = 0; i < others.count; i++) {
        struct object *thing = others.things[i];
        const char *here = thing->transient ? thing_text(tx, thing, "here") : "";
        if (*here)
            add_line(out, rarity_mark(tx, object_text(thing, "rarity"), here));
        else
            others.things[loose_count++] = thing;
    }
    if (loose_count)
        add_things(tx, out, others.things, loose_count);
}

static void add_lit_room(struct tx *tx, struct buffer *out, struct object *room,
                         struct object *viewer, struct screen screen, bool briefly)
{
    struct buffer *sights = tx_buffer(tx);
    if (room_company(tx, room)->has_things)
        add_sights(tx, sights, room);
    const struct company *company = room_company(tx, room);
    size_t others = company->players - (viewer->environment == room);
    if (others)
        add_people(sights, company, others, viewer);
    const struct frame *frame = room_frame(tx, room, screen, briefly);
    buffer_add(out, frame->heading.data, briefly ? frame->brief_length : frame->heading.length);
    markup_render(out, buffer_text(sights), screen);
    buffer_add(out, frame->exits.data, frame->exits.length);
}

void room_show(struct tx *tx, struct object *room, struct object *viewer, bool briefly)
{
    if (!viewer->session)
        return;
    struct screen screen = session_screen(viewer->session);
    struct buffer *out = tx_buffer(tx);
    if (room_is_lit(room)) {
        add_lit_room(tx, out, room, viewer, screen, briefly);
    } else {
        markup_render_line(
            out,
            BOLD "Darkness" RESET
                 "\nIt is too dark to see anything without a light. You can feel your way out.",
            screen);
        markup_render_line(out, room_exits_text(tx, room), screen);
    }
    const char *more = value_as_text(call_other(tx, room, "extra_look", object_value(viewer)));
    if (*more)
        markup_render_line(out, more, screen);
    if (viewer->session)
        session_send(tx, viewer->session, out->data, out->length);
}

const char *room_detail(struct tx *tx, const struct object *room, const char *noun)
{
    if (!room_is_lit(room))
        return NULL;
    /* The longest noun with which the phrase ends wins, so words before it do no harm. */
    const char *wanted = match_tidy(tx, noun), *text = NULL;
    size_t length = strlen(wanted), longest = 0;
    MAPPING_EACH (pair, object_get(room, "details")) {
        char *nouns = arena_text(tx_arena(tx), value_as_text(pair->key));
        for (char *each; (each = strsep(&nouns, ","));) {
            size_t size = strlen(each = words_trim(each));
            if (size > longest && size <= length && words_equal(each, wanted + length - size) &&
                (size == length || wanted[length - size - 1] == ' ')) {
                text = value_as_text(pair->value);
                longest = size;
            }
        }
    }
    return text ? prose(tx, prose_links(tx, room, "details", text), NULL) : NULL;
}

bool refuse_unseen(struct tx *tx, const struct object *room, const char *phrase)
{
    return room_is_lit(room) ? refuse(tx, "You see no '%s' here.", phrase)
                             : refuse(tx, "It is too dark to find any '%s' here.", phrase);
}
