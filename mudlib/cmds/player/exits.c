#include "object/variable.h"
#include "parser/dispatch.h"
#include "text/table.h"
#include "world/light.h"
#include "world/room.h"
#include "world/thing.h"

static bool exits_run(struct tx *tx, const struct parsed_command *parsed)
{
    size_t count;
    const char **exits = room_exits(tx, parsed->room, &count);
    struct table *rows = table_new(tx_arena(tx), "lw", 2);
    for (size_t i = 0; i < count; i++) {
        struct object *beyond = find_room(tx, room_exit(parsed->room, &exits[i]));
        bool is_seen = beyond && (room_is_lit(beyond) ||
                                  (object_int(parsed->room, "dark") && room_is_lit(parsed->room)));
        table_row(rows, exits[i], is_seen ? thing_short(tx, beyond) : "Darkness");
    }
    struct buffer *out = tx_buffer(tx);
    table_show(rows, out, session_screen(parsed->session));
    return session_list(tx, parsed->session, count ? out->data : "There is no way out.");
}

const struct command cmd_exits = {
    .name = "exits",
    .help = "List the ways out, and where each leads.",
    .run = exits_run,
};
