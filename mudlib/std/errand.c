#include "std/errand.h"

#include "server/server.h"
#include "text/markup.h"

#include <stdlib.h>

static void run(struct job *job)
{
    struct errand *errand = (struct errand *)job;
    errand->succeeded = errand->work(errand);
}

static bool report(struct tx *tx, struct session *session, void *context)
{
    const struct errand *errand = context;
    if (!errand->succeeded)
        return refuse(tx, "%s", markup_escape(tx_arena(tx), errand->error.text));
    return !errand->reply.length || session_list(tx, session, errand->reply.data);
}

static void done(struct job *job)
{
    struct errand *errand = (struct errand *)job;
    if (errand->then)
        errand->then(errand);
    session_resume(errand->world, errand->session, report, errand);
    buffer_free(&errand->reply);
    arena_free(&errand->arena);
    free(errand);
}

void *errand_new(struct world *world, struct session *session, size_t size,
                 bool (*work)(struct errand *errand))
{
    struct errand *errand = alloc(size);
    *errand = (struct errand){.job = {.run = run, .done = done}, .world = world, .work = work};
    if (session) {
        errand->session = session->id;
        errand->screen = session_screen(session);
    }
    return errand;
}

void errand_send(struct errand *errand)
{
    server_submit(errand->world->server, LANE_ERRANDS, &errand->job);
}

void errand_print(struct errand *errand, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    buffer_add_text(&errand->reply,
                    markup_escape(&errand->arena, arena_vformat(&errand->arena, format, args)));
    va_end(args);
}
