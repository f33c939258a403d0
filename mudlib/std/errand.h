/* Work that a command has done off the loop, such as reading files, while its session waits. */
#pragma once

#include "base/worker.h"
#include "std/session.h"

/* The first member of a larger struct, which has what the work needs. */
struct errand {
    struct job job;
    struct world *world; /* not for `work` */
    uint64_t session;
    struct screen screen;
    struct arena arena;
    /* On a worker. It leaves markup in `reply`, or fails with a plain sentence in `error`. */
    bool (*work)(struct errand *errand);
    /* If set, it is run on the loop afterwards, outside any transaction, even if the session has
     * gone; and may change the outcome. It is also run if the work was cancelled. */
    void (*then)(struct errand *errand);
    struct buffer reply;
    struct error error;
    bool succeeded;
};

/* Zeroed but for the errand's own members. The session may be NULL. */
void *errand_new(struct world *world, struct session *session, size_t size,
                 bool (*work)(struct errand *errand));
/* Starts it, and frees it in the end. The session is resumed with the reply. */
void errand_send(struct errand *errand);
/* Adds plain text to the reply. */
void errand_print(struct errand *errand, const char *format, ...) PRINTF_LIKE(2);
