/* HTTP, as a connection's protocol: one request, which either becomes a WebSocket, or goes to the
 * `request` hook. The text that is then sent is the body, and a prompt ends it. */
#include "private.h"

#include "base/log.h"
#include "base/words.h"
#include "net/http.h"

#include <event2/event.h>
#include <openssl/evp.h>
#include <openssl/sha.h>
#include <stdlib.h>
#include <string.h>

enum { HEAD_MS = 10000, REPLY_MS = 120000, KEY_LENGTH = 24 };
/* A request cannot wait as a line does, and one slow reply must not cost a page its other files. */
enum { LEAST_DEBT_REFUSED_MS = 1000 };

#define PLAIN "text/plain; charset=utf-8"
#define POLICY                                                                                     \
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src "        \
    "'self'; "                                                                                     \
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

struct exchange {
    struct buffer head;
    const char *status, *type;
    bool has_begun, is_head_only;
    bool is_chunked, is_whole, is_spoiled; /* only a whole body gets its last chunk */
};

void http_write_head(struct buffer *out, const char *status, const char *type, bool is_chunked)
{
    buffer_printf(out,
                  "HTTP/1.1 %s\r\nContent-Type: %s\r\nContent-Security-Policy: " POLICY "\r\n"
                  "X-Content-Type-Options: nosniff\r\nReferrer-Policy: "
                  "no-referrer\r\nCache-Control: no-cache\r\n"
                  "Allow: GET, HEAD\r\nConnection: close\r\n%s\r\n",
                  status, type ? type : PLAIN, is_chunked ? "Transfer-Encoding: chunked\r\n" : "");
}

static void write_text(struct connection *connection, const char *text, size_t length)
{
    struct exchange *exchange = connection->exchange;
    if (!exchange->has_begun)
        http_write_head(&connection->out, exchange->status, exchange->type, exchange->is_chunked);
    exchange->has_begun = true;
    if (exchange->is_head_only || !length)
        return;
    if (exchange->is_chunked)
        buffer_printf(&connection->out, "%zx\r\n", length);
    buffer_add(&connection->out, text, length);
    buffer_add_text(&connection->out, exchange->is_chunked ? "\r\n" : "");
}

static void write_prompt(struct connection *connection, const char *text, bool hidden)
{
    (void)text, (void)hidden;
    write_text(connection, "", 0);
    connection->exchange->is_whole = !connection->exchange->is_spoiled;
    connection_close(connection);
}

static void write_end(struct connection *connection)
{
    const struct exchange *exchange = connection->exchange;
    if (exchange->is_chunked && exchange->is_whole && !exchange->is_head_only)
        buffer_add_text(&connection->out, "0\r\n\r\n");
}

static bool decline(struct connection *connection, const char *status, const char *fault)
{
    connection->exchange->status = status;
    connection_turn_away(connection, fault);
    return true;
}

/* Only browsers send an origin, and only they can be tricked into connecting. A site can also point
 * its own name at loopback, so there the host must be loopback by name too. */
static bool may_upgrade(const struct connection *connection, const struct http_request *request)
{
    const struct net *net = connection->net;
    if (!*request->origin || words_listed(net->web.origins, request->origin))
        return true;
    bool is_local = http_host_is_loopback(connection->peer.address) &&
                    !listener_is_proxy(net, &connection->peer);
    return http_origin_is_host(request->origin, request->host) &&
           (!is_local || http_host_is_loopback(request->host));
}

/* Each request is a connection of its own, so the rate of lines is counted by address. */
static bool is_within_rate(struct connection *connection)
{
    struct net *net = connection->net;
    if (budget_wait_ms(connection) > LEAST_DEBT_REFUSED_MS ||
        throttle_wait_ms(&net->requests, connection->peer.origin, net_line_rate(net),
                         net->clock->steady_ms))
        return false;
    throttle_take(&net->requests, connection->peer.origin, net_line_rate(net),
                  net->clock->steady_ms);
    return true;
}

static bool upgrade(struct connection *connection, const struct http_request *request)
{
    if (!words_equal(request->upgrade, "websocket") || strcmp(request->version, "13") != 0 ||
        strlen(request->key) != KEY_LENGTH)
        return decline(connection, "400 Bad Request",
                       "it is not a WebSocket handshake of version 13");
    if (!may_upgrade(connection, request))
        return decline(connection, "403 Forbidden",
                       "its Origin is neither this host nor in web_origins");
    char *challenge = alloc_format("%s258EAFA5-E914-47DA-95CA-C5AB0DC85B11", request->key);
    unsigned char digest[SHA_DIGEST_LENGTH], accept[32];
    SHA1((const unsigned char *)challenge, strlen(challenge), digest);
    free(challenge);
    EVP_EncodeBlock(accept, digest, sizeof digest);
    buffer_printf(
        &connection->out,
        "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Accept: %s\r\n\r\n",
        accept);
    connection_wrote(connection);
    evtimer_del(connection->timer);
    connection->protocol->free(connection);
    protocol_start_websocket(connection);
    connection_announce(connection);
    return true;
}

static bool answer(struct connection *connection, const struct http_request *request)
{
    struct net *net = connection->net;
    struct error why;
    connection->exchange->is_head_only = strcmp(request->method, "HEAD") == 0;
    if (*request->forwarded_for && listener_is_proxy(net, &connection->peer) &&
        !listener_recount(net, &connection->peer, request->forwarded_for, &why))
        return decline(connection, "503 Service Unavailable", why.text);
    if (!is_within_rate(connection))
        return decline(connection, "429 Too Many Requests",
                       "its address has passed the limit of command_rate");
    if (strcmp(request->method, "GET") != 0 && !connection->exchange->is_head_only)
        return decline(connection, "405 Method Not Allowed", "only GET and HEAD are served");
    if (strcmp(request->path, "/ws") == 0 && !connection->is_for_metrics)
        return upgrade(connection, request);
    connection_set_timer(connection, REPLY_MS);
    connection->exchange->is_chunked = request->takes_chunks;
    connection->announced = true;
    (connection->is_for_metrics ? net->hooks->metrics
                                : net->hooks->request)(net->context, connection, request->path);
    return true;
}

static bool read_event(struct connection *connection, const char *bytes, size_t length,
                       size_t *used)
{
    struct buffer *head = &connection->exchange->head;
    size_t before = head->length;
    *used = length;
    if (connection->announced)
        return false;
    buffer_add(head, bytes, length);
    size_t end = http_head_length(head->data, head->length);
    if (!http_could_start(head->data, head->length))
        return decline(connection, "400 Bad Request", "it is not HTTP");
    if ((end ? end : head->length) > HTTP_HEAD_LIMIT)
        return decline(connection, "431 Request Header Fields Too Large",
                       "its headers passed the limit of 8 KiB");
    if (!end)
        return false;
    *used = end - before;
    buffer_cut(head, end);
    struct http_request request;
    if (strlen(head->data) != end || !http_parse(head->data, &request))
        return decline(connection, "400 Bad Request", "its request is malformed");
    return answer(connection, &request);
}

static void release(struct connection *connection)
{
    buffer_free(&connection->exchange->head);
    free(connection->exchange);
    connection->exchange = NULL;
}

static const struct protocol protocol = {.read = read_event,
                                         .write_text = write_text,
                                         .write_prompt = write_prompt,
                                         .write_end = write_end,
                                         .free = release};

void protocol_start_http(struct connection *connection)
{
    connection->protocol = &protocol;
    connection->exchange = alloc(sizeof *connection->exchange);
    connection->exchange->status = "200 OK";
    connection_set_timer(connection, HEAD_MS);
}

void connection_set_type(struct connection *connection, const char *type)
{
    if (connection->exchange)
        connection->exchange->type = type;
}

void connection_note_refusal(struct connection *connection, bool is_fault)
{
    struct exchange *exchange = connection->exchange;
    if (!exchange)
        return;
    exchange->status = is_fault ? "500 Internal Server Error" : "404 Not Found";
    exchange->type = NULL;
    exchange->is_spoiled = exchange->has_begun;
}
