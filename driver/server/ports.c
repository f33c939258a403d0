/* Which ports are open, by the settings, and the certificate that goes with them. */
#include "server/private.h"

#include "base/log.h"
#include "value/mapping.h"

#include <stdio.h>
#include <unistd.h>

enum { USUAL_WEB_PORT = 4080 };

/* Telnet comes last, so that a free port for it cannot happen to take one of the others. */
static const struct port {
    enum service service;
    const char *number, *address;
} ports[] = {
    {SERVICE_TLS, "tls_port", "bind"},
    {SERVICE_METRICS, "metrics_port", "metrics_bind"},
    {SERVICE_WEB, "web_port", "bind"},
    {SERVICE_TELNET, "port", "bind"},
};

static int number_of(const struct settings *settings, const char *key)
{
    return (int)*settings_number(settings, key);
}

static bool load_certificate(struct net *net, const struct settings *settings, struct error *error)
{
    const char *chain = settings_text(settings, "tls_certificate"),
               *key = settings_text(settings, "tls_key");
    if (!*chain || !*key)
        return error_set(error, "TLS needs both tls_certificate and tls_key to be set");
    return net ? net_load_certificate(net, chain, key, error)
               : net_try_certificate(chain, key, error);
}

/* Without a net, it only checks. */
static bool prepare(struct net *net, const struct settings *settings, struct error *error)
{
    for (size_t i = 0; i < COUNT_OF(ports); i++) {
        int number = number_of(settings, ports[i].number);
        if (!net_check_address(settings_text(settings, ports[i].address), error))
            return false;
        for (size_t k = 0; k < i; k++)
            if (number > 0 && number == number_of(settings, ports[k].number))
                return error_set(error, "%s and %s must differ, but both are %d", ports[i].number,
                                 ports[k].number, number);
    }
    bool has_pem =
        *settings_text(settings, "tls_certificate") || *settings_text(settings, "tls_key");
    bool needs_pem =
        number_of(settings, "tls_port") || (number_of(settings, "web_port") && has_pem);
    return !needs_pem || load_certificate(net, settings, error);
}

bool server_check_ports(const struct settings *settings, struct error *error)
{
    return prepare(NULL, settings, error);
}

static bool listen_on(struct server *server, const struct port *port, struct error *error)
{
    const struct settings *settings = server->world->settings;
    const char *address = settings_text(settings, port->address);
    int number = number_of(settings, port->number);
    struct value socket = mapping_get(mapping_get(server->inherited, "ports"), port->number);
    if (!number && port->service != SERVICE_TELNET) {
        if (socket.type == VALUE_INT)
            close((int)socket.integer);
        return true;
    }
    if (socket.type == VALUE_INT) {
        net_listen_again(server->net, port->service, (int)socket.integer);
        if (number > 0 && !net_is_at(server->net, port->service, address, number))
            log_warning("%s stays at %s until the server is stopped and started", port->number,
                        net_endpoint(server->net, port->service));
        return true;
    }
    if (number != WEB_PORT_AUTO)
        return net_listen(server->net, port->service, address, number, error);
    return (number_of(settings, "port") != USUAL_WEB_PORT &&
            net_listen(server->net, SERVICE_WEB, "127.0.0.1", USUAL_WEB_PORT, error)) ||
           net_listen(server->net, SERVICE_WEB, "127.0.0.1", 0, error);
}

bool ports_open(struct server *server, struct error *error)
{
    const struct settings *settings = server->world->settings;
    if (!prepare(server->net, settings, error))
        return false;
    net_set_web_rules(server->net, (struct web_rules){settings_text(settings, "trusted_proxies"),
                                                      settings_text(settings, "web_origins")});
    for (size_t i = 0; i < COUNT_OF(ports); i++) {
        if (listen_on(server, &ports[i], error))
            continue;
        /* A new port that is taken is no reason to drop the players who came through a reboot. */
        if (server->inherited.type == VALUE_NIL)
            return false;
        log_error("%s; %s is off", error->text, ports[i].number);
    }
    return true;
}

void ports_announce(const struct server *server)
{
    const struct net *net = server->net;
    if (net_endpoint(net, SERVICE_METRICS))
        printf("metrics on http://%s/metrics\n", net_endpoint(net, SERVICE_METRICS));
    if (net_endpoint(net, SERVICE_WEB))
        printf("web on %s://%s\n", net_has_certificate(net) ? "https" : "http",
               net_endpoint(net, SERVICE_WEB));
    if (net_endpoint(net, SERVICE_TLS))
        printf("tls on %s\n", net_endpoint(net, SERVICE_TLS));
    server->master->ready(server->world);
    printf("listening on %s\n", net_endpoint(net, SERVICE_TELNET));
    fflush(stdout);
}

void ports_reload_certificate(struct server *server)
{
    struct error error;
    if (!net_has_certificate(server->net))
        return;
    if (load_certificate(server->net, server->world->settings, &error))
        log_info("reloaded the TLS certificate and key");
    else
        log_error("kept the old TLS certificate and key: %s", error.text);
}

struct value ports_hand_over(struct server *server)
{
    struct value sockets = mapping_new();
    for (size_t i = 0; i < COUNT_OF(ports); i++)
        if (net_endpoint(server->net, ports[i].service))
            mapping_set_take(sockets, ports[i].number,
                             value_int(net_copy_listener(server->net, ports[i].service)));
    return sockets;
}
