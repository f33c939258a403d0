/* The load generator. It opens a loopback connection for each login line on standard input, and for
 * a set time keeps one command outstanding on each. A reply without the wanted text ends the run.
 * Every command is answered before it reports, so its count can be held against the save folder. */
#include "base/buffer.h"

#include <arpa/inet.h>
#include <bsd/stdlib.h>
#include <err.h>
#include <netinet/tcp.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/epoll.h>
#include <time.h>
#include <unistd.h>

#define PROMPT_MARK "\xff\xf9" /* IAC GA */

enum { CLIENT_LIMIT = 1000, RUN_LIMIT_MS = 600000, PATIENCE_SECONDS = 30, READ_BYTES = 4096 };

struct client {
    int socket;
    struct buffer reply;
};

struct load {
    struct client clients[CLIENT_LIMIT];
    size_t count;
    int epoll;
    char *command;
    const char *wanted;
};

static long long number_of(const char *name, const char *text, long long most)
{
    const char *problem;
    long long number = strtonum(text, 1, most, &problem);
    if (problem)
        errx(2, "%s is %s: give 1 to %lld", name, problem, most);
    return number;
}

static double seconds_on(clockid_t clock)
{
    struct timespec now;
    if (clock_gettime(clock, &now) < 0)
        err(1, "cannot read a clock");
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void client_send(struct client *client, const char *line)
{
    size_t length = strlen(line);
    buffer_cut(&client->reply, 0);
    if (send(client->socket, line, length, MSG_NOSIGNAL) != (ssize_t)length)
        err(1, "cannot send a line");
}

static bool client_has(const struct client *client, const char *text)
{
    return memmem(buffer_text(&client->reply), client->reply.length, text, strlen(text)) != NULL;
}

/* Reads once, and returns whether the reply is now whole. */
static bool client_read(struct client *client)
{
    struct buffer *reply = &client->reply;
    ssize_t got = recv(client->socket, buffer_reserve(reply, READ_BYTES), READ_BYTES, 0);
    if (got < 0)
        err(1, "no reply");
    buffer_cut(reply, reply->length + (size_t)got);
    if (!got)
        errx(1, "the server hung up after: %s", buffer_text(reply));
    return client_has(client, PROMPT_MARK);
}

static void client_await(struct client *client)
{
    while (!client_read(client))
        continue;
}

static void log_in(struct load *load, uint16_t port, const char *line)
{
    if (load->count == CLIENT_LIMIT)
        errx(2, "too many logins: the limit is %d", CLIENT_LIMIT);
    struct client *client = &load->clients[load->count++];
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = client};
    client->socket = socket(AF_INET, SOCK_STREAM, 0);
    if (client->socket < 0 ||
        setsockopt(client->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int)) < 0 ||
        setsockopt(client->socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) < 0 ||
        connect(client->socket, (struct sockaddr *)&address, sizeof address) < 0 ||
        epoll_ctl(load->epoll, EPOLL_CTL_ADD, client->socket, &event) < 0)
        err(1, "cannot connect to port %d", port);
    client_await(client);
    client_send(client, line);
    client_await(client);
}

/* Returns the number of replies. */
static size_t run_until(struct load *load, double deadline)
{
    for (size_t i = 0; i < load->count; i++)
        client_send(&load->clients[i], load->command);
    size_t replies = 0;
    for (size_t outstanding = load->count; outstanding;) {
        struct epoll_event events[CLIENT_LIMIT];
        int ready = epoll_wait(load->epoll, events, CLIENT_LIMIT, PATIENCE_SECONDS * 1000);
        if (ready <= 0)
            errx(1, "gave up waiting for %zu replies", outstanding);
        bool is_over = seconds_on(CLOCK_MONOTONIC) >= deadline;
        for (int i = 0; i < ready; i++) {
            struct client *client = events[i].data.ptr;
            if (!client_read(client))
                continue;
            if (!client_has(client, load->wanted))
                errx(1, "a reply lacks '%s': %s", load->wanted, buffer_text(&client->reply));
            replies++;
            buffer_cut(&client->reply, 0);
            if (is_over)
                outstanding--;
            else
                client_send(client, load->command);
        }
    }
    return replies;
}

int main(int count, char **args)
{
    if (count != 6)
        errx(2, "usage: load PORT SERVER_PID MILLISECONDS COMMAND WANTED <LOGIN_LINES");
    uint16_t port = (uint16_t)number_of("the port", args[1], UINT16_MAX);
    clockid_t server_clock;
    if (clock_getcpuclockid((pid_t)number_of("the pid", args[2], INT32_MAX), &server_clock))
        errx(1, "cannot read the CPU time of process %s", args[2]);
    double duration = (double)number_of("the time", args[3], RUN_LIMIT_MS) / 1000;

    static struct load load;
    load.epoll = epoll_create1(0);
    load.command = alloc_format("%s\r\n", args[4]);
    load.wanted = args[5];
    for (char line[512]; fgets(line, sizeof line, stdin);)
        log_in(&load, port, line);

    double start = seconds_on(CLOCK_MONOTONIC), cpu_start = seconds_on(server_clock);
    size_t replies = run_until(&load, start + duration);
    double seconds = seconds_on(CLOCK_MONOTONIC) - start;
    printf("{\"replies\": %zu, \"seconds\": %f, \"cpu_seconds\": %f}\n", replies, seconds,
           seconds_on(server_clock) - cpu_start);
    return 0;
}
