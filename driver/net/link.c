/* A connection's bytes on the wire, plain or through TLS. */
#include "private.h"

#include "net/tls.h"

#include <sys/socket.h>
#include <unistd.h>

ssize_t link_read(struct connection *connection, void *bytes, size_t length)
{
    if (connection->tls)
        return tls_read(connection, bytes, length);
    return recv(connection->socket, bytes, length, 0);
}

ssize_t link_write(struct connection *connection, const void *bytes, size_t length)
{
    if (connection->tls)
        return tls_write(connection, bytes, length);
    return send(connection->socket, bytes, length, MSG_NOSIGNAL);
}

bool link_write_awaits_input(const struct connection *connection)
{
    return connection->tls && tls_write_awaits_input(connection->tls);
}

void link_close(struct connection *connection)
{
    if (connection->tls)
        tls_free(connection->tls);
    if (connection->socket >= 0)
        link_close_socket(connection->socket);
}

/* Closing a socket with unread input resets it, and the client may then lose our last words. */
void link_close_socket(int socket)
{
    char unread[16 * 1024];
    for (int i = 0; i < 8 && recv(socket, unread, sizeof unread, 0) > 0; i++)
        continue;
    close(socket);
}
