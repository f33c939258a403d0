/* What a player sees of a room. */
#include "base/words.h"
#include "core/player.h"
#include "core/prose.h"
#include "object/variable.h"
#include "text/grammar.h"
#include "text/markup.h"
#include "world/body.h"
#include "world/custody.h"
#include "world/events.h"
#include "world/home.h"
#include "world/light.h"
#include "world/match.h"
#include "world/rarity.h"
#include "world/room.h"
#include "world/thing.h"

#include <string.h>

/* A heap or a crowd is counted past this, so that a look stays short. */
enum { NAMED_KINDS = 50, NAMED_PLAYERS = 50 };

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
    /* A colour or a line that a builder left open ends with their text. */
    buffer_add_text(out, strstr(text, "%^") ? RESET : "");
    buffer_add_text(out, text[strlen(text) - 1] == '\n' ? "" : "\n");
}

static void add_exits(struct tx *tx, struct buffer *out, const struct object *room)
{
    size_t count;
    const char **exits = room_exits(tx, room, &count);
    buffer_add_text(out, GREEN "Exits: ");
    for (size_t i = 0; i < count; i++) {
        buffer_add_text(out, i ? ", " LINK_OPEN : LINK_OPEN);
        buffer_add_text(out, exits[i]);
        buffer_add_text(out, LINK_CLOSE);
    }
    buffer_add_text(out, count ? "." RESET "\n" : "none." RESET "\n");
}

static bool is_no_player(const struct object *thing)
{
    return !thing->session && !is_player(thing);
}

static void add_people(struct tx *tx, struct buffer *out, const struct object *room,
                       const struct object *viewer)
{
    const char *names[NAMED_PLAYERS + 1];
    size_t count = 0;
    INVENTORY_EACH (other, room)
        if (other != viewer && !is_no_player(other) && count++ < COUNT_OF(names))
            names[count - 1] = player_label(tx, other);
    if (count > COUNT_OF(names)) {
        names[NAMED_PLAYERS] = tx_format(tx, "%zu more", count - NAMED_PLAYERS);
        count = COUNT_OF(names);
    }
    if (!count)
        return;
    buffer_add_text(out, "Also here: ");
    buffer_add_text(out, grammar_list(tx_arena(tx), names, count, "and"));
    buffer_add_text(out, ".\n");
}

static void add_sights(struct tx *tx, struct buffer *out, struct object *room)
{
    /* A thing's text may be a script that moves things, so the walk is over a copy. */
    struct matches others = match_all_that(tx, room, is_no_player);
    size_t loose_count = 0;
    for (size_t i = 0; i < others.count; i++) {
        struct object *thing = others.things[i];
        const char *here =
            is_placed(thing) && !has_strayed(thing) ? thing_text(tx, thing, "here") : "";
        if (*here)
            add_line(out, rarity_mark(tx, object_text(thing, "rarity"), here));
        else
            others.things[loose_count++] = thing;
    }
    if (loose_count)
        add_things(tx, out, others.things, loose_count);
}

void room_show(struct tx *tx, struct object *room, struct object *viewer, bool briefly)
{
    if (!viewer->session)
        return;
    struct buffer *out = tx_buffer(tx);
    if (room_is_lit(room)) {
        buffer_add_text(out, BOLD CYAN);
        buffer_add_text(out, thing_short(tx, room));
        buffer_add_text(out, RESET "\n");
        add_line(out, briefly ? "" : thing_text(tx, room, "long"));
        add_sights(tx, out, room);
        add_people(tx, out, room, viewer);
    } else {
        add_line(out, BOLD
                 "Darkness" RESET
                 "\nIt is too dark to see anything without a light. You can feel your way out.");
    }
    add_exits(tx, out, room);
    add_line(out, event_gather(tx, &extra_look, room, ARGUMENTS(object_value(viewer))));
    if (viewer->session)
        session_tell(tx, viewer->session, out->data);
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
