/* A connection's output as it reaches a real socket, with the gates in the test's hands. */
#include "net/net.h"
#include "telnet_rig.h"

#include <arpa/inet.h>
#include <event2/event.h>
#include <sys/socket.h>
#include <unistd.h>
#include <zlib.h>

struct rig {
    struct arena *arena;
    struct event_base *base;
    struct clock clock;
    struct net *net;
    struct connection *connection;
    struct gate progress;
    int socket, lines;
};

static const struct gate now = {0}, later = {.synced = 1};

static void on_opened(void *context, struct connection *connection)
{
    ((struct rig *)context)->connection = connection;
}

static void on_line(void *context, struct connection *connection, const char *line)
{
    (void)connection, (void)line;
    ((struct rig *)context)->lines++;
}

static void on_closed(void *context, struct connection *connection)
{
    (void)connection;
    ((struct rig *)context)->connection = NULL;
}

/* Sends the bytes and a line, and runs the server until it has had them. */
static void say(struct rig *rig, const char *bytes)
{
    const char *line = arena_format(rig->arena, "%s\n", bytes);
    assert_int_equal(send(rig->socket, line, strlen(line), 0), strlen(line));
    for (int before = rig->lines; rig->lines == before;) {
        event_base_loop(rig->base, net_has_lines(rig->net) ? EVLOOP_NONBLOCK : EVLOOP_ONCE);
        net_run_lines(rig->net);
        net_flush(rig->net, rig->progress);
    }
}

static char next_byte(struct rig *rig)
{
    char byte;
    assert_int_equal(recv(rig->socket, &byte, 1, 0), 1);
    return byte;
}

/* The client's next bytes are exactly these. */
static void expect_plain(struct rig *rig, const char *wanted)
{
    net_flush(rig->net, rig->progress);
    while (*wanted)
        assert_int_equal(next_byte(rig), *wanted++);
}

/* Inflates up to the end of the stream, which must hold exactly this. */
static void expect_stream(struct rig *rig, const char *wanted)
{
    net_flush(rig->net, rig->progress);
    char text[256] = "";
    z_stream stream = {.next_out = (Bytef *)text, .avail_out = sizeof text - 1};
    assert_int_equal(inflateInit2(&stream, 12), Z_OK);
    for (int status = Z_OK; status != Z_STREAM_END;) {
        assert_int_equal(status, Z_OK);
        char byte = next_byte(rig);
        stream.next_in = (Bytef *)&byte;
        stream.avail_in = 1;
        status = inflate(&stream, Z_NO_FLUSH);
    }
    inflateEnd(&stream);
    assert_string_equal(text, wanted);
}

static void rig_open(struct rig *rig, struct arena *arena)
{
    static const int64_t unlimited = 0;
    static const struct net_hooks hooks = {
        .opened = on_opened, .line = on_line, .closed = on_closed};
    *rig = (struct rig){.arena = arena, .base = event_base_new()};
    struct net_limits limits = {&unlimited, &unlimited, &unlimited};
    rig->net = net_new(rig->base, &rig->clock, limits, &hooks, rig);
    struct error error;
    assert_true(net_listen(rig->net, SERVICE_TELNET, "127.0.0.1", 0, &error));
    struct sockaddr_in address = {
        .sin_family = AF_INET,
        .sin_port =
            htons(strtol(strchr(net_endpoint(rig->net, SERVICE_TELNET), ':') + 1, NULL, 10)),
        .sin_addr.s_addr = htonl(INADDR_LOOPBACK),
    };
    rig->socket = socket(AF_INET, SOCK_STREAM, 0);
    struct timeval patience = {.tv_sec = 30};
    setsockopt(rig->socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    assert_int_equal(connect(rig->socket, (struct sockaddr *)&address, sizeof address), 0);
    say(rig, "");
    expect_plain(rig, OFFERS);
}

static void rig_close(struct rig *rig)
{
    net_free(rig->net);
    event_base_free(rig->base);
    close(rig->socket);
}

TEST(held_output_keeps_its_place_around_the_markers)
{
    struct rig rig;
    rig_open(&rig, arena);
    connection_send(rig.connection, BYTES("before"), later);
    say(&rig, DO MCCP2 DO GMCP);
    connection_send_data(rig.connection, "Char.Vitals", "{}", now);
    say(&rig, DONT MCCP2);
    connection_send(rig.connection, BYTES("after"), now);
    rig.progress = later;
    expect_plain(&rig, "before" SB MCCP2 SE);
    expect_stream(&rig, SB GMCP "Char.Vitals {}" SE WONT MCCP2);
    expect_plain(&rig, "after");
    rig_close(&rig);
}

TEST(latin_1_text_cannot_pass_for_a_marker)
{
    struct rig rig;
    rig_open(&rig, arena);
    connection_send(rig.connection, BYTES(SB MCCP2 SE "x"), now);
    expect_plain(&rig, IAC SB MCCP2 IAC SE "x");
    say(&rig, DO MCCP2);
    connection_send(rig.connection, BYTES(WONT MCCP2 "x"), now);
    connection_close(rig.connection);
    expect_plain(&rig, SB MCCP2 SE);
    expect_stream(&rig, IAC WONT MCCP2 "x");
    rig_close(&rig);
}

TEST(nothing_behind_a_shut_gate_is_compressed_or_told)
{
    struct rig rig;
    rig_open(&rig, arena);
    say(&rig, DO MSDP DO GMCP DO MCCP2);
    connection_send(rig.connection, BYTES("open "), now);
    connection_set_variable(rig.connection, "FIRST_MONEY", "500", later);
    say(&rig, SB MSDP "\1SEND\2GOLD" SE);
    connection_send_data(rig.connection, "Raffle.Result", "{}", later);
    connection_send(rig.connection, BYTES("You win."), later);
    expect_plain(&rig, SB MCCP2 SE);
    net_abandon(rig.net, "farewell");
    expect_stream(&rig, "open farewell");
    rig_close(&rig);
}

TEST(the_limit_counts_what_waits_before_it_is_compressed)
{
    struct rig rig;
    rig_open(&rig, arena);
    say(&rig, DO MCCP2);
    connection_send(rig.connection, arena_format(arena, "%0*d", OUTPUT_LIMIT, 0), OUTPUT_LIMIT,
                    later);
    net_flush(rig.net, rig.progress);
    assert_non_null(rig.connection);
    connection_send(rig.connection, BYTES("0"), later);
    net_flush(rig.net, rig.progress);
    assert_null(rig.connection);
    rig_close(&rig);
}

/* The rig's clock stands still, so a busy net soon has no writes left for unasked output. This
 * spends them, and leaves one "." waiting. */
static void make_busy(struct rig *rig)
{
    net_set_busy(rig->net, true);
    for (int writes = 0; writes < 1000; writes++) {
        connection_send(rig->connection, BYTES("."), now);
        net_flush(rig->net, rig->progress);
        if (net_wait_ms(rig->net) > 0)
            return;
        assert_int_equal(next_byte(rig), '.');
    }
    fail_msg("a busy net wrote everything at once");
}

static void expect_nothing(struct rig *rig)
{
    net_flush(rig->net, rig->progress);
    assert_int_equal(recv(rig->socket, &(char){0}, 1, MSG_DONTWAIT), -1);
}

TEST(a_busy_net_gathers_what_nobody_asked_for_until_its_turn)
{
    struct rig rig;
    rig_open(&rig, arena);
    make_busy(&rig);
    connection_send(rig.connection, BYTES("one "), now);
    expect_nothing(&rig);
    connection_send(rig.connection, BYTES("two"), now);
    expect_nothing(&rig);
    rig.clock.steady_ms += net_wait_ms(rig.net);
    expect_plain(&rig, ".one two");
    assert_int_equal(net_wait_ms(rig.net), -1);

    make_busy(&rig);
    net_set_busy(rig.net, false);
    expect_plain(&rig, ".");
    rig_close(&rig);
}

TEST(a_busy_net_replies_at_once_but_not_before_the_gate_opens)
{
    struct rig rig;
    rig_open(&rig, arena);
    make_busy(&rig);
    connection_send(rig.connection, BYTES("You win."), later);
    connection_prompt(rig.connection, "> ", false, later);
    expect_plain(&rig, ".");
    say(&rig, "");
    expect_nothing(&rig);
    rig.progress = later;
    expect_plain(&rig, "You win.> ");
    rig_close(&rig);
}

TEST(a_busy_net_does_not_gather_much)
{
    struct rig rig;
    rig_open(&rig, arena);
    make_busy(&rig);
    const char *speech = arena_format(arena, ".%0*d", 20000, 0);
    connection_send(rig.connection, speech + 1, strlen(speech + 1), now);
    expect_plain(&rig, speech);
    rig_close(&rig);
}

TEST(gathered_output_is_not_lost_at_a_reboot_a_close_or_a_stop)
{
    struct rig rig;
    rig_open(&rig, arena);
    make_busy(&rig);
    connection_send(rig.connection, BYTES("held"), later);
    net_flush_all(rig.net, now);
    expect_plain(&rig, ".");
    expect_nothing(&rig);
    assert_true(net_has_held(rig.net));
    net_flush_all(rig.net, rig.progress = later);
    expect_plain(&rig, "held");

    make_busy(&rig);
    connection_close(rig.connection);
    expect_plain(&rig, ".");
    assert_null(rig.connection);
    rig_close(&rig);

    rig_open(&rig, arena);
    make_busy(&rig);
    net_free(rig.net);
    assert_int_equal(next_byte(&rig), '.');
    event_base_free(rig.base);
    close(rig.socket);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(held_output_keeps_its_place_around_the_markers),
        UNIT(latin_1_text_cannot_pass_for_a_marker),
        UNIT(nothing_behind_a_shut_gate_is_compressed_or_told),
        UNIT(the_limit_counts_what_waits_before_it_is_compressed),
        UNIT(a_busy_net_gathers_what_nobody_asked_for_until_its_turn),
        UNIT(a_busy_net_replies_at_once_but_not_before_the_gate_opens),
        UNIT(a_busy_net_does_not_gather_much),
        UNIT(gathered_output_is_not_lost_at_a_reboot_a_close_or_a_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
