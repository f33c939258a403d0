/* A connection's bytes on the wire. */
#include "private.h"

#include <sys/socket.h>
#include <unistd.h>

ssize_t link_read(struct connection *connection, void *bytes, size_t length)
{
    return recv(connection->socket, bytes, length, 0);
}

ssize_t link_write(struct connection *connection, const void *bytes, size_t length)
{
    return send(connection->socket, bytes, length, MSG_NOSIGNAL);
}

/* Closing a socket with unread input resets it, and the client may then lose our last words. */
void link_close(struct connection *connection)
{
    char unread[16 * 1024];
    for (int i = 0; i < 8 && recv(connection->socket, unread, sizeof unread, 0) > 0; i++)
        continue;
    close(connection->socket);
}
