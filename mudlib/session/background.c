#include "session/background.h"

#include "server/server.h"
#include "text/markup.h"

#include <stdlib.h>

static void run(struct job *job)
{
    struct background_job *background = (struct background_job *)job;
    background->succeeded = background->work(background);
}

static bool report(struct tx *tx, struct session *session, void *context)
{
    const struct background_job *background = context;
    if (!background->succeeded)
        return refuse(tx, "%s", markup_escape(tx_arena(tx), background->error.text));
    return !background->reply.length || session_list(tx, session, background->reply.data);
}

static void done(struct job *job)
{
    struct background_job *background = (struct background_job *)job;
    if (background->then)
        background->then(background);
    session_resume(background->world, background->session, report, background);
    buffer_free(&background->reply);
    arena_free(&background->arena);
    free(background);
}

void *background_new(struct world *world, struct session *session, size_t size,
                     bool (*work)(struct background_job *background))
{
    struct background_job *background = alloc(size);
    *background =
        (struct background_job){.job = {.run = run, .done = done}, .world = world, .work = work};
    if (session) {
        background->session = session->id;
        background->screen = session_screen(session);
    }
    return background;
}

void background_send(struct background_job *background)
{
    server_submit(background->world->server, LANE_BACKGROUND, &background->job);
}

void background_print(struct background_job *background, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    buffer_add_text(
        &background->reply,
        markup_escape(&background->arena, arena_vformat(&background->arena, format, args)));
    va_end(args);
}
