#include "net/telnet.h"

#include "net/editor.h"

#include <stdlib.h>
#include <string.h>

enum { EOR = 239, SE, EC = 247, EL, GA, SB, WILL, WONT, DO, DONT, IAC };

enum option_index { OPTION_NAWS, OPTION_EOR, OPTION_ECHO, OPTION_COUNT };
enum option_state { OFF, ASKED, ON };

enum reading {
    IN_TEXT,
    AFTER_IAC,
    AFTER_VERB,
    IN_SUBNEGOTIATION,
    AFTER_SUBNEGOTIATION_IAC,
    BROKEN,
};

struct telnet {
    enum reading reading;
    unsigned char verb;
    enum option_state states[OPTION_COUNT];
    int width;
    struct buffer subnegotiation; /* the option's code, then its data */
    struct editor editor;
};

struct option {
    unsigned char code;
    unsigned char request; /* WILL for what the server does, DO for what the client does */
    /* Switched by the server alone, which neither offers it at the start nor heeds the answers.
     * Some clients give none, and a late one must not undo a newer switch. */
    bool imposed;
    void (*receive)(struct telnet *telnet, const unsigned char *data, size_t length);
};

static void receive_window_size(struct telnet *telnet, const unsigned char *data, size_t length)
{
    if (length == 4)
        telnet->width = data[0] << 8 | data[1];
}

/* Whatever is not here is refused. That includes SGA, which would end a client's line mode. */
static const struct option options[OPTION_COUNT] = {
    [OPTION_NAWS] = {.code = 31, .request = DO, .receive = receive_window_size},
    [OPTION_EOR] = {.code = 25, .request = WILL},
    [OPTION_ECHO] = {.code = 1, .request = WILL, .imposed = true},
};

static void send_verb(struct buffer *out, unsigned char verb, unsigned char code)
{
    buffer_add(out, (unsigned char[]){IAC, verb, code}, 3);
}

static unsigned char refusal_of(unsigned char request)
{
    return request == WILL ? WONT : DONT;
}

struct telnet *telnet_new(struct buffer *out)
{
    struct telnet *telnet = alloc(sizeof *telnet);
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        if (!options[i].imposed) {
            send_verb(out, options[i].request, options[i].code);
            telnet->states[i] = ASKED;
        }
    }
    return telnet;
}

void telnet_free(struct telnet *telnet)
{
    if (!telnet)
        return;
    buffer_free(&telnet->subnegotiation);
    buffer_free(&telnet->editor.line);
    free(telnet);
}

/* An answer is never answered, nor is a request for the state that holds, so there is no loop. */
static void negotiate(struct telnet *telnet, unsigned char code, struct buffer *out)
{
    unsigned char request = telnet->verb == DO || telnet->verb == DONT ? WILL : DO;
    bool wanted = telnet->verb == DO || telnet->verb == WILL;
    size_t i = 0;
    while (i < OPTION_COUNT && (options[i].code != code || options[i].request != request))
        i++;
    if (i == OPTION_COUNT || (options[i].imposed && telnet->states[i] == OFF)) {
        if (wanted)
            send_verb(out, refusal_of(request), code);
    } else if (!options[i].imposed) {
        if (telnet->states[i] == (wanted ? OFF : ON))
            send_verb(out, wanted ? request : refusal_of(request), code);
        telnet->states[i] = wanted ? ON : OFF;
    }
}

static void end_subnegotiation(struct telnet *telnet)
{
    const unsigned char *bytes = (const unsigned char *)telnet->subnegotiation.data;
    for (size_t i = 0; bytes && i < OPTION_COUNT; i++)
        if (options[i].code == bytes[0] && options[i].receive)
            options[i].receive(telnet, bytes + 1, telnet->subnegotiation.length - 1);
    buffer_free(&telnet->subnegotiation);
    telnet->reading = IN_TEXT;
}

/* Only IAC SE ends a subnegotiation, so that nothing in a malformed one is taken as typed. */
static enum telnet_event read_subnegotiation(struct telnet *telnet, unsigned char byte)
{
    bool after_iac = telnet->reading == AFTER_SUBNEGOTIATION_IAC;
    telnet->reading = IN_SUBNEGOTIATION;
    if (byte == IAC && !after_iac) {
        telnet->reading = AFTER_SUBNEGOTIATION_IAC;
    } else if (byte == SE && after_iac) {
        end_subnegotiation(telnet);
    } else if (telnet->subnegotiation.length <= SUBNEGOTIATION_LIMIT) {
        buffer_add_byte(&telnet->subnegotiation, byte);
    } else {
        buffer_free(&telnet->subnegotiation);
        telnet->reading = BROKEN;
        return TELNET_BROKEN;
    }
    return TELNET_MORE;
}

static void read_command(struct telnet *telnet, unsigned char byte)
{
    telnet->reading = IN_TEXT;
    if (byte == IAC) {
        editor_type(&telnet->editor, byte);
    } else if (byte >= WILL) {
        telnet->verb = byte;
        telnet->reading = AFTER_VERB;
    } else if (byte == SB) {
        telnet->reading = IN_SUBNEGOTIATION;
    } else if (byte == EC) {
        editor_erase_character(&telnet->editor);
    } else if (byte == EL) {
        editor_erase_line(&telnet->editor);
    }
}

static enum telnet_event read_byte(struct telnet *telnet, unsigned char byte, struct buffer *out)
{
    switch (telnet->reading) {
    case IN_TEXT:
        if (byte != IAC)
            return editor_type(&telnet->editor, byte);
        telnet->reading = AFTER_IAC;
        break;
    case AFTER_IAC:
        read_command(telnet, byte);
        break;
    case AFTER_VERB:
        negotiate(telnet, byte, out);
        telnet->reading = IN_TEXT;
        break;
    case IN_SUBNEGOTIATION:
    case AFTER_SUBNEGOTIATION_IAC:
        return read_subnegotiation(telnet, byte);
    case BROKEN:
        return TELNET_BROKEN;
    }
    return TELNET_MORE;
}

enum telnet_event telnet_read(struct telnet *telnet, const char *bytes, size_t length, size_t *used,
                              struct buffer *out)
{
    if (telnet->editor.finished)
        editor_erase_line(&telnet->editor);
    enum telnet_event event = TELNET_MORE;
    size_t at = 0;
    while (at < length && event == TELNET_MORE)
        event = read_byte(telnet, (unsigned char)bytes[at++], out);
    *used = at;
    /* A client that hides what is typed hides the Enter too. */
    if ((event == TELNET_LINE || event == TELNET_LONG_LINE) && telnet->states[OPTION_ECHO] == ON)
        buffer_add(out, "\r\n", 2);
    return event;
}

const char *telnet_line(const struct telnet *telnet)
{
    return buffer_text(&telnet->editor.line);
}

int telnet_width(const struct telnet *telnet)
{
    return telnet->width;
}

static void write_lines(const char *text, const char *end, struct buffer *out)
{
    for (const char *stop; (stop = memchr(text, '\n', (size_t)(end - text))); text = stop + 1) {
        buffer_add(out, text, (size_t)(stop - text));
        buffer_add(out, "\r\n", 2);
    }
    buffer_add(out, text, (size_t)(end - text));
}

void telnet_write_text(const char *text, size_t length, struct buffer *out)
{
    if (!length)
        return;
    const char *end = text + length;
    for (const char *iac; (iac = memchr(text, IAC, (size_t)(end - text))); text = iac + 1) {
        write_lines(text, iac + 1, out);
        buffer_add_byte(out, IAC);
    }
    write_lines(text, end, out);
}

void telnet_write_prompt(struct telnet *telnet, const char *text, bool hidden, struct buffer *out)
{
    enum option_state echo = hidden ? ON : OFF;
    if (telnet->states[OPTION_ECHO] != echo)
        send_verb(out, hidden ? WILL : WONT, options[OPTION_ECHO].code);
    telnet->states[OPTION_ECHO] = echo;
    telnet_write_text(text, strlen(text), out);
    buffer_add(out, (unsigned char[]){IAC, telnet->states[OPTION_EOR] == ON ? EOR : GA}, 2);
}
