/* A connection's output: gathering it, holding it behind gates, and writing it. */
#include "private.h"

#include "net/telnet.h"

#include <errno.h>
#include <event2/event.h>
#include <stdlib.h>
#include <string.h>

void connection_wrote(struct connection *connection)
{
    if (connection->out.length > OUTPUT_LIMIT)
        connection_kill(connection, "its unsent output passed the limit of 1 MiB");
    roster_join(&connection->net->dirty, &connection->in_dirty);
}

/* Readies the connection for more output, which will wait for the gate. */
static void begin_output(struct connection *connection, struct gate gate)
{
    size_t count = connection->hold_count;
    if (!gate_is_open(gate, connection->net->progress) &&
        !(count && gate_is_open(gate, connection->holds[count - 1].gate))) {
        connection->holds = alloc_room(connection->holds, count, &connection->hold_capacity,
                                       sizeof *connection->holds);
        connection->holds[connection->hold_count++] = (struct hold){gate, connection->out.length};
    }
    if (connection->at_prompt)
        telnet_write_text("\n", 1, &connection->out);
    connection->at_prompt = false;
}

void connection_send(struct connection *connection, const char *text, size_t length,
                     struct gate gate)
{
    if (connection->closing)
        return;
    begin_output(connection, gate);
    telnet_write_text(text, length, &connection->out);
    connection_wrote(connection);
}

void connection_prompt(struct connection *connection, const char *text, bool hidden,
                       struct gate gate)
{
    if (connection->closing)
        return;
    begin_output(connection, gate);
    telnet_write_prompt(connection->telnet, text, hidden, &connection->out);
    connection->at_prompt = true;
    connection_wrote(connection);
}

void connection_await_drain(struct connection *connection)
{
    connection->awaiting_drain = true;
    connection_wrote(connection);
}

/* Forgets the holds whose gates have opened, and returns how much may be written. */
static size_t release_holds(struct connection *connection)
{
    size_t opened = 0;
    while (opened < connection->hold_count &&
           gate_is_open(connection->holds[opened].gate, connection->net->progress))
        opened++;
    connection->hold_count -= opened;
    if (!connection->hold_count)
        return connection->out.length;
    memmove(connection->holds, connection->holds + opened,
            connection->hold_count * sizeof *connection->holds);
    roster_join(&connection->net->held, &connection->in_held);
    return connection->holds[0].offset;
}

static void on_writable(int socket, short events, void *context)
{
    (void)socket, (void)events;
    connection_wrote(context);
}

static void write_out(struct connection *connection, size_t length)
{
    ssize_t sent = link_write(connection, connection->out.data, length);
    if (sent < 0 && errno != EAGAIN && errno != EINTR) {
        connection->dead = true;
        return;
    }
    size_t gone = sent < 0 ? 0 : (size_t)sent;
    buffer_drop_front(&connection->out, gone);
    for (size_t i = 0; i < connection->hold_count; i++)
        connection->holds[i].offset -= gone;
    if (gone == length || link_write_awaits_input(connection))
        return;
    if (!connection->writable)
        connection->writable =
            event_new(connection->net->base, connection->socket, EV_WRITE, on_writable, connection);
    event_add(connection->writable, NULL);
}

void connection_flush(struct connection *connection)
{
    if (connection->dead)
        return;
    size_t length = release_holds(connection);
    if (length)
        write_out(connection, length);
    if (connection->out.length)
        return;
    buffer_free(&connection->out);
    if (connection->closing) {
        connection->dead = true;
    } else if (connection->awaiting_drain) {
        connection->awaiting_drain = false;
        connection->net->hooks->drained(connection->net->context, connection);
    }
}
