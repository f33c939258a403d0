/* The loop, and the wiring of the driver's parts. The driver calls upward only through these hooks,
 * as an LPMud calls its master object. */
#pragma once

#include "base/worker.h"
#include "net/net.h"
#include "object/world.h"
#include "server/settings.h"

struct master {
    /* Reads the areas. The save folder is not open yet, so a failure here changes nothing. */
    bool (*load)(struct world *world, struct error *error);
    /* Brings the saved game into memory. */
    bool (*boot)(struct world *world, struct error *error);
    /* Just before "listening on" is printed. */
    void (*ready)(struct world *world);
    /* Something that wizards should hear of. */
    void (*alert)(struct world *world, const char *text);
    /* By SIGUSR2. */
    void (*asked_to_reboot)(struct world *world);
    void (*stopping)(struct world *world, bool is_reboot);
    /* The last call, whether or not the others were made. */
    void (*unload)(struct world *world);
    /* Their context is the world. */
    struct net_hooks net;
};

/* Serves until a signal or server_stop(). False if it could not start, or the disk failed. The
 * command is the program's own arguments, which a reboot runs again. */
bool server_run(struct settings *settings, const struct master *master, char *const *command,
                struct error *error);
/* Ends the loop after this pass. */
void server_stop(struct server *server);
/* Takes no more lines, lets those in hand finish, and execs the binary that is on disk. */
void server_reboot(struct server *server);
/* For a long job, on any thread: the loop has ended, and waits for the job to give up. */
bool server_is_leaving(const struct server *server);
char *const *server_command(const struct server *server);
/* As far as can be told without opening any. */
bool server_check_ports(const struct settings *settings, struct error *error);
void server_write_metrics(const struct server *server, struct buffer *out);

/* Each lane is a thread, so that a queue of logins does not hold up a draw. */
enum lane { LANE_PASSWORDS, LANE_GAME, LANE_BACKGROUND, LANES };

void server_submit(struct server *server, enum lane lane, struct job *job);

/* A world with timers and a sandbox, and as yet no store. */
struct world *server_new_world(struct settings *settings, const struct clock *clock,
                               const struct seed *seed);
void server_free_world(struct world *world);
