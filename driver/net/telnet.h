/* The telnet codec: bytes in, lines out, and text in, bytes out. It knows no sockets, never waits
 * for a client's answer, and holds a bounded amount whatever it is fed. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

enum { LINE_LIMIT = 4096, SUBNEGOTIATION_LIMIT = 16 * 1024 };

struct telnet;

enum telnet_event {
    TELNET_MORE,      /* all the bytes are used, and no line is complete */
    TELNET_LINE,      /* telnet_line() has it */
    TELNET_LONG_LINE, /* a line ended that was over LINE_LIMIT bytes; none of it is kept */
    TELNET_BROKEN,    /* a subnegotiation passed its limit; the link must close */
};

/* Adds the server's opening offers to `out`. */
struct telnet *telnet_new(struct buffer *out);
void telnet_free(struct telnet *telnet);

/* Decodes up to the next event and sets *used to the bytes consumed. Answers go to `out`. */
enum telnet_event telnet_read(struct telnet *telnet, const char *bytes, size_t length, size_t *used,
                              struct buffer *out);
/* Valid UTF-8 without control characters, good until the next telnet_read(). Latin-1 grows as it is
 * converted, so this may be up to twice LINE_LIMIT. */
const char *telnet_line(const struct telnet *telnet);
/* The window's width in columns, or 0 if the client has not said. */
int telnet_width(const struct telnet *telnet);

/* Text whose lines end in LF. */
void telnet_write_text(const char *text, size_t length, struct buffer *out);
/* A prompt and its mark. What is typed after a `hidden` one is not shown by the client. */
void telnet_write_prompt(struct telnet *telnet, const char *text, bool hidden, struct buffer *out);
