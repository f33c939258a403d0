#include "session/prompt.h"

#include "core/vitals.h"
#include "object/variable.h"
#include "session/ask.h"

enum { NARROW_SCREEN = 40 };

static void add_gauge(struct buffer *out, const struct object *player, const char *gauge, int width)
{
    buffer_add_int(out, object_int(player, gauge));
    if (width < NARROW_SCREEN)
        return;
    buffer_add_byte(out, '/');
    buffer_add_int(out, living_most(player, gauge));
}

static void write_gauges(struct buffer *out, const struct object *player, int width)
{
    if (!mapping_int(player->variables, "plain_prompt")) {
        buffer_add_text(out, "HP ");
        add_gauge(out, player, "hp", width);
        buffer_add_text(out, " GP ");
        add_gauge(out, player, "gp", width);
    }
    buffer_add_text(out, "> ");
}

const char *prompt_of(struct tx *tx, struct session *session)
{
    if (session->question || !session->player)
        return session->question ? session->question->prompt : "";
    if (session->asked.type != VALUE_NIL)
        return ask_prompt(tx, session);
    struct player_cache *cache = &session->cache;
    int width = session_screen(session).width;
    if (cache->prompt_width != width) {
        buffer_cut(&cache->prompt, 0);
        write_gauges(&cache->prompt, session->player, width);
        cache->prompt_width = width;
    }
    return arena_copy(tx_arena(tx), cache->prompt.data, cache->prompt.length);
}
