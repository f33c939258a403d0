/* The far end of a real connection, over a socket pair, so that no port is opened. */
#pragma once

#include "base/wire.h"
#include "net/net.h"

struct client {
    int socket;
    struct buffer heard;
    bool is_closed; /* by the server */
};

struct client client_open(struct net *net, enum service service);
void client_free(struct client *client);
void client_send(const struct client *client, struct bytes bytes);
/* Adds all that has come to `heard`, and says whether there was any. */
bool client_listen(struct client *client);
