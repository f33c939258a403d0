#include "server/server.h"

#include "base/log.h"
#include "base/rate.h"
#include "script/script.h"
#include "store/store.h"
#include "task/timers.h"

#include <event2/event.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    LONGEST_SLEEP_MS = 1000, /* so that a step of the clock is noticed */
    LOW_SPACE_MIB = 512,
    USUAL_WEB_PORT = 4080,
};

enum { ON_MAIL, ON_TERM, ON_INT, ON_HUP, ON_ALARM, EVENTS };

static const struct rate space_warnings = {.burst = 1, .count = 1, .period_ms = 600000};

struct server {
    const struct master *master;
    struct clock clock;
    struct event_base *base;
    struct event *events[EVENTS];
    struct mailbox *mailbox;
    struct worker *lanes[LANES];
    struct disk *disk;
    struct net *net;
    struct world *world;
    int64_t alarm_ms, tidy_ms;
    struct bucket warned_of_space;
    bool has_mail, reloading, stopping;
};

struct world *server_new_world(struct settings *settings, const struct clock *clock,
                               const struct seed *seed)
{
    struct world *world = world_new(clock, seed, NULL);
    world->settings = settings;
    world->timers = timers_new(world);
    world->script = script_new(
        world, (struct script_limits){
                   .instructions = *settings_number(settings, "script_instructions"),
                   .memory_bytes = *settings_number(settings, "script_memory_kib") * 1024,
               });
    return world;
}

void server_free_world(struct world *world)
{
    script_free(world->script);
    timers_free(world->timers);
    world_free(world);
}

void server_stop(struct server *server)
{
    server->stopping = true;
}

void server_submit(struct server *server, enum lane lane, struct job *job)
{
    worker_submit(server->lanes[lane], job);
}

/* Events only raise flags. The work is done in run_pass(), after the clock has been read. */
static void raise_flag(int unused, short events, void *flag)
{
    (void)unused, (void)events;
    if (flag)
        *(bool *)flag = true;
}

static void wait_for_events(struct server *server, bool has_lines)
{
    int64_t now_ms = server->clock.steady_ms, wait_ms = timers_wait_ms(server->world->timers);
    wait_ms = wait_ms < 0 ? LONGEST_SLEEP_MS : least(wait_ms, LONGEST_SLEEP_MS);
    if (has_lines || !wait_ms) {
        event_base_loop(server->base, EVLOOP_ONCE | EVLOOP_NONBLOCK);
        return;
    }
    if (!evtimer_pending(server->events[ON_ALARM], NULL) || now_ms + wait_ms < server->alarm_ms) {
        struct timeval delay = {wait_ms / 1000, wait_ms % 1000 * 1000};
        evtimer_add(server->events[ON_ALARM], &delay);
        server->alarm_ms = now_ms + wait_ms;
    }
    event_base_loop(server->base, EVLOOP_ONCE);
}

static void look_after_disk(struct server *server)
{
    struct world *world = server->world;
    int64_t now_ms = server->clock.steady_ms;
    if (now_ms >= server->tidy_ms) {
        server->tidy_ms = now_ms + *settings_number(world->settings, "checkpoint_seconds") * 1000;
        store_tidy(world->store);
    }
    uint64_t free_mib = store_free_bytes(world->store) >> 20;
    if (free_mib >= LOW_SPACE_MIB ||
        bucket_wait_ms(&server->warned_of_space, space_warnings, now_ms))
        return;
    bucket_take(&server->warned_of_space, space_warnings, now_ms);
    char *text = alloc_format("the save folder's disk has only %" PRIu64
                              " MiB free; the game stops when it is full",
                              free_mib);
    log_warning("%s", text);
    server->master->alert(world, text);
    free(text);
}

static bool load_certificate(struct server *server, struct error *error)
{
    const char *chain = settings_text(server->world->settings, "tls_certificate"),
               *key = settings_text(server->world->settings, "tls_key");
    if (!*chain || !*key)
        return error_set(error, "TLS needs both tls_certificate and tls_key to be set");
    return net_load_certificate(server->net, chain, key, error);
}

static void reload(struct server *server)
{
    struct error error;
    if (!net_has_certificate(server->net))
        log_info("SIGHUP: TLS is off, so there is nothing to reload");
    else if (load_certificate(server, &error))
        log_info("reloaded the TLS certificate and key");
    else
        log_error("kept the old TLS certificate and key: %s", error.text);
}

static void run_pass(struct server *server)
{
    struct world *world = server->world;
    if (clock_read(&server->clock))
        timers_notice_step(world->timers);
    if (server->has_mail)
        mailbox_deliver(server->mailbox, false);
    server->has_mail = false;
    if (server->reloading)
        reload(server);
    server->reloading = false;
    timers_run(world->timers);
    if (!store_is_behind(world->store))
        net_run_lines(server->net);
    look_after_disk(server);
    store_pump(world->store);
    net_flush(server->net, store_progress(world->store));
    /* A connection that closed or drained in the flush may have left work for the store. */
    store_pump(world->store);
}

static void serve(struct server *server)
{
    struct store *store = server->world->store;
    /* What fell due while the server was down is done, and on disk, before anybody can ask. */
    timers_run(server->world->timers);
    store_settle(store);
    if (store_failure(store))
        return;
    if (net_endpoint(server->net, SERVICE_WEB))
        printf("web on %s://%s\n", net_has_certificate(server->net) ? "https" : "http",
               net_endpoint(server->net, SERVICE_WEB));
    if (net_endpoint(server->net, SERVICE_TLS))
        printf("tls on %s\n", net_endpoint(server->net, SERVICE_TLS));
    server->master->ready(server->world);
    printf("listening on %s\n", net_endpoint(server->net, SERVICE_TELNET));
    fflush(stdout);

    while (!server->stopping && !store_failure(store)) {
        wait_for_events(server, net_has_lines(server->net) && !store_is_behind(store));
        run_pass(server);
    }
    store_settle(store);
    net_flush(server->net, store_progress(store));
    if (store_failure(store)) {
        char *farewell = alloc_format(
            "The game cannot save (%s), so it must stop. Everything that it confirmed is safe.\n",
            store_failure(store));
        log_error("stopping: %s", store_failure(store));
        net_abandon(server->net, farewell);
        free(farewell);
    } else {
        log_info("stopping");
        server->master->stopping(server->world);
    }
}

static bool open_ports(struct server *server, struct error *error)
{
    const struct settings *settings = server->world->settings;
    struct net *net = server->net;
    const char *address = settings_text(settings, "bind");
    int port = (int)*settings_number(settings, "port"),
        tls_port = (int)*settings_number(settings, "tls_port"),
        web_port = (int)*settings_number(settings, "web_port");
    if (tls_port && tls_port == port)
        return error_set(error, "port and tls_port must differ, but both are %d", port);
    bool has_pem =
        *settings_text(settings, "tls_certificate") || *settings_text(settings, "tls_key");
    if ((tls_port || (web_port && has_pem)) && !load_certificate(server, error))
        return false;
    net_set_web_rules(net, (struct web_rules){settings_text(settings, "trusted_proxies"),
                                              settings_text(settings, "web_origins")});
    /* Fixed numbers go first, so that a free port cannot happen to take one of them. */
    if ((tls_port && !net_listen(net, SERVICE_TLS, address, tls_port, error)) ||
        (web_port > 0 && !net_listen(net, SERVICE_WEB, address, web_port, error)) ||
        !net_listen(net, SERVICE_TELNET, address, port, error))
        return false;
    return web_port != WEB_PORT_AUTO ||
           net_listen(net, SERVICE_WEB, "127.0.0.1", USUAL_WEB_PORT, error) ||
           net_listen(net, SERVICE_WEB, "127.0.0.1", 0, error);
}

static bool start(struct server *server, struct error *error)
{
    struct world *world = server->world;
    struct settings *settings = world->settings;
    if (!open_ports(server, error) || !server->master->load(world, error))
        return false;
    server->disk = disk_open(settings_text(settings, "save"), DISK_SERVE, error);
    if (!server->disk)
        return false;
    world->store = store_open(server->disk, server->mailbox, error);
    clock_read(&server->clock);
    if (world->store && server->master->boot(world, error))
        return true;
    return error_set(error, "cannot start from %s: %s", settings_text(settings, "save"),
                     error->text);
}

static void wire_up(struct server *server, struct settings *settings)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    clock_read(&server->clock);
    struct event_base *base = server->base = event_base_new();
    server->mailbox = mailbox_new();
    server->events[ON_MAIL] = event_new(base, mailbox_descriptor(server->mailbox),
                                        EV_READ | EV_PERSIST, raise_flag, &server->has_mail);
    server->events[ON_TERM] = evsignal_new(base, SIGTERM, raise_flag, &server->stopping);
    server->events[ON_INT] = evsignal_new(base, SIGINT, raise_flag, &server->stopping);
    server->events[ON_HUP] = evsignal_new(base, SIGHUP, raise_flag, &server->reloading);
    server->events[ON_ALARM] = evtimer_new(base, raise_flag, NULL);
    for (size_t i = 0; i < ON_ALARM; i++)
        event_add(server->events[i], NULL);
    for (size_t i = 0; i < LANES; i++)
        server->lanes[i] = worker_new(server->mailbox, true);

    struct seed seed = seed_new();
    server->world = server_new_world(settings, &server->clock, &seed);
    server->world->server = server;
    struct net_limits limits = {
        .command_rate = settings_number(settings, "command_rate"),
        .connections_per_address = settings_number(settings, "connections_per_address"),
        .max_connections = settings_number(settings, "max_connections"),
    };
    server->net = net_new(base, &server->clock, limits, &server->master->net, server->world);
}

bool server_run(struct settings *settings, const struct master *master, struct error *error)
{
    struct server server = {.master = master};
    wire_up(&server, settings);
    bool fine = start(&server, error);
    if (fine)
        serve(&server);

    /* Connections go first, so that no job that is still to finish can start another. */
    net_free(server.net);
    for (size_t i = 0; i < LANES; i++)
        worker_free(server.lanes[i]);
    mailbox_deliver(server.mailbox, false);
    if (server.world->store)
        fine &= store_close(server.world->store, error);
    if (server.disk)
        server.disk->free(server.disk);
    master->unload(server.world);
    server_free_world(server.world);
    for (size_t i = 0; i < EVENTS; i++)
        event_free(server.events[i]);
    mailbox_free(server.mailbox);
    event_base_free(server.base);
    return fine;
}
