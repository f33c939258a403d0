/* What the web port serves, apart from the WebSocket: a fixed list of pages, which are compiled in,
 * and the public data. A request is a session that runs one step. */
#pragma once

#include "net/connection.h"

/* The driver's `request` hook; its context is the world. */
void web_request(void *world, struct connection *connection, const char *path);
