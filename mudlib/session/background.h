/* Work that a command has done off the loop, such as reading files, while its session waits. */
#pragma once

#include "base/worker.h"
#include "session/session.h"

/* The first member of a larger struct, which has what the work needs. */
struct background_job {
    struct job job;
    struct world *world; /* not for `work` */
    uint64_t session;
    struct screen screen;
    struct arena arena;
    /* On a worker. It leaves markup in `reply`, or fails with a plain sentence in `error`. */
    bool (*work)(struct background_job *background);
    /* If set, it is run on the loop afterwards, outside any transaction, even if the session has
     * gone; and may change the outcome. It is also run if the work was cancelled. */
    void (*then)(struct background_job *background);
    struct buffer reply;
    struct error error;
    bool succeeded;
};

/* Zeroed but for the job's own members. The session may be NULL. */
void *background_new(struct world *world, struct session *session, size_t size,
                     bool (*work)(struct background_job *background));
/* Starts it, and frees it in the end. The session is resumed with the reply. */
void background_send(struct background_job *background);
/* Adds plain text to the reply. */
void background_print(struct background_job *background, const char *format, ...) PRINTF_LIKE(2);
