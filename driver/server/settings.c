#include "server/settings.h"

#include "base/dict.h"
#include "base/files.h"
#include "base/words.h"

#include <assert.h>
#include <ctype.h>
#include <fcntl.h>
#include <ini.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { PATH_LIMIT = 4000, FILE_LIMIT = 1 << 20 };

static const char *port_or_auto(const char *text, int64_t *number)
{
    *number = WEB_PORT_AUTO;
    if (words_equal(text, "auto") ||
        (!words_to_int(text, number) && *number >= 0 && *number <= UINT16_MAX))
        return NULL;
    return "a port from 0 to 65535, or auto";
}

static const struct setting driver_settings[] = {
    {"save", "save", "The save folder.", .least = 1, .most = PATH_LIMIT, .is_path = true},
    {"areas", "areas", "The folder of Lua files that make the world.", .least = 1,
     .most = PATH_LIMIT, .is_path = true},
    {"bind", "127.0.0.1", "The address to listen on.", .least = 1, .most = 64},
    {"port", "4000", "The telnet port; 0 takes a free one.", .is_number = true, .most = 65535},
    {"tls_port", "0", "The port for telnet over TLS; 0 for off.", .is_number = true, .most = 65535},
    {"tls_certificate", "", "A PEM file: the server's certificate, then its chain.",
     .most = PATH_LIMIT, .is_path = true},
    {"tls_key", "", "A PEM file: the certificate's private key, not encrypted.", .most = PATH_LIMIT,
     .is_path = true},
    {"web_port", "0", "The web port; 0 for off, or auto for 4080 or any free one, on loopback.",
     .most = 8, .parse = port_or_auto},
    {"web_origins", "", "Other sites whose pages may open a WebSocket, with commas between.",
     .most = PATH_LIMIT},
    {"trusted_proxies", "", "Addresses whose X-Forwarded-For is believed, with commas between.",
     .most = PATH_LIMIT},
    {"metrics_port", "0", "The port for Prometheus metrics; 0 for off.", .is_number = true,
     .most = 65535},
    {"metrics_bind", "127.0.0.1", "The address on which metrics are served.", .least = 1,
     .most = 64},
    {"log_file", "", "A file for the log, opened again on SIGHUP; empty for standard error.",
     .most = PATH_LIMIT, .is_path = true},
    {"command_rate", "20", "Lines a second from one connection, in bursts of 100; 0 for no limit.",
     .is_number = true, .most = 1000000, .is_live = true},
    {"connections_per_address", "16", "Connections from one address; 0 for no limit.",
     .is_number = true, .most = INT32_MAX, .is_live = true},
    {"max_connections", "12000", "Connections in all; 0 for no limit.", .is_number = true,
     .most = INT32_MAX, .is_live = true},
    {"checkpoint_seconds", "60", "How often the .o files are brought up to date.",
     .is_number = true, .least = 1, .most = 86400},
    {"ledger_file_kib", "16384", "The size of entries at which the ledger goes on in a new file.",
     .is_number = true, .least = 1, .most = 1 << 20},
    {"script_instructions", "1000000", "What scripts may spend in one transaction.",
     .is_number = true, .least = 1000, .most = 1000000000000},
    {"script_memory_kib", "65536", "The memory that all scripts may hold.", .is_number = true,
     .least = 512, .most = INT32_MAX},
    {0},
};

struct state {
    const struct setting *setting;
    char *texts[SETTING_SOURCES], *file;
    int64_t numbers[SETTING_SOURCES], number;
    enum setting_source source;
};

struct settings {
    struct dict states;
};

struct settings *settings_new(void)
{
    struct settings *settings = alloc(sizeof *settings);
    settings_define(settings, driver_settings);
    return settings;
}

struct settings *settings_copy(const struct settings *settings)
{
    struct settings *copy = alloc(sizeof *copy);
    DICT_EACH (entry, &settings->states) {
        struct state *state = alloc(sizeof *state);
        *state = *(const struct state *)entry->item;
        for (size_t i = 0; i < SETTING_SOURCES; i++)
            state->texts[i] = state->texts[i] ? alloc_text(state->texts[i]) : NULL;
        state->file = state->file ? alloc_text(state->file) : NULL;
        dict_set(&copy->states, state->setting->name, state);
    }
    return copy;
}

static void state_free(void *item)
{
    struct state *state = item;
    for (size_t i = 0; i < SETTING_SOURCES; i++)
        free(state->texts[i]);
    free(state->file);
    free(state);
}

void settings_free(struct settings *settings)
{
    dict_free(&settings->states, state_free);
    free(settings);
}

void settings_define(struct settings *settings, const struct setting *list)
{
    for (; list->name; list++) {
        struct state *state = alloc(sizeof *state);
        state->setting = list;
        dict_set(&settings->states, list->name, state);
        struct error error;
        bool fine = settings_set(settings, FROM_DEFAULT, list->name, list->fallback, &error);
        assert(fine);
    }
}

const struct setting *settings_find(const struct settings *settings, const char *key,
                                    struct error *error)
{
    struct nearest nearest = {.typed = key};
    DICT_EACH (entry, &settings->states) {
        if (words_equal(entry->key, key))
            return ((const struct state *)entry->item)->setting;
        nearest_offer(&nearest, entry->key);
    }
    if (nearest.best)
        error_set(error, "there is no setting '%.80s'; did you mean '%s'?", key, nearest.best);
    else
        error_set(error, "there is no setting '%.80s'", key);
    return NULL;
}

const struct setting *settings_at(const struct settings *settings, size_t index)
{
    DICT_EACH (entry, &settings->states)
        if (!index--)
            return ((const struct state *)entry->item)->setting;
    return NULL;
}

static struct state *state_of(const struct settings *settings, const char *key)
{
    struct state *state = dict_get(&settings->states, key);
    assert(state);
    return state;
}

static bool check(const struct setting *setting, const char *text, int64_t *number,
                  struct error *error)
{
    const char *name = setting->name;
    if (setting->is_number) {
        const char *problem = words_to_int(text, number);
        if (problem)
            return error_set(error, "%s: '%.80s' %s", name, text, problem);
        return (*number >= setting->least && *number <= setting->most) ||
               error_set(error, "%s must be from %" PRId64 " to %" PRId64 ", not %s", name,
                         setting->least, setting->most, text);
    }
    const char *form = setting->parse ? setting->parse(text, number) : NULL;
    if (form)
        return error_set(error, "%s must be %s, not '%.80s'", name, form, text);
    int64_t length = (int64_t)strlen(text);
    return (length >= setting->least && length <= setting->most) ||
           error_set(error, "%s must be from %" PRId64 " to %" PRId64 " bytes long", name,
                     setting->least, setting->most);
}

bool settings_set(struct settings *settings, enum setting_source source, const char *key,
                  const char *text, struct error *error)
{
    const struct setting *setting = settings_find(settings, key, error);
    int64_t number = 0;
    if (!setting || (text && !check(setting, text, &number, error)))
        return false;
    struct state *state = state_of(settings, setting->name);
    char *copy = !text                ? NULL
                 : setting->is_number ? alloc_format("%" PRId64, number)
                                      : alloc_text(text);
    free(state->texts[source]);
    state->texts[source] = copy;
    state->numbers[source] = number;
    for (state->source = FROM_FLAG; !state->texts[state->source];)
        state->source--;
    state->number = state->numbers[state->source];
    return true;
}

struct file_reading {
    struct settings *settings;
    const char *path;
    struct error *error;
    struct dict seen;
    bool refused;
};

static bool is_comment(const char *text)
{
    return *text == '#' || *text == ';';
}

/* Takes off a comment and quotes, in place; NULL if a quote is left open. inih would cut a quoted
 * value at its #. */
static char *bare_value(char *text)
{
    /* Some editors curl quotes as they are typed. An apostrophe may begin a name. */
    static const struct {
        const char *open, *close;
        bool must_close;
    } quotes[] = {{"\"", "\"", true}, {"“", "”", true}, {"'", "'", false}, {"‘", "’", false}};
    for (size_t i = 0; i < COUNT_OF(quotes); i++) {
        if (!words_start_with(text, quotes[i].open))
            continue;
        char *inside = text + strlen(quotes[i].open);
        const char *close = quotes[i].close;
        for (char *end = strstr(inside, close); end; end = strstr(end + 1, close)) {
            const char *rest = end + strlen(close);
            rest += strspn(rest, " \t");
            if (!*rest || is_comment(rest)) {
                *end = '\0';
                return inside;
            }
        }
        if (quotes[i].must_close && !strstr(inside, close))
            return NULL;
    }
    char *end = text;
    while (*end && !(is_comment(end) && (end == text || isblank((unsigned char)end[-1]))))
        end++;
    *end = '\0';
    return words_trim(text);
}

static bool take_entry(struct file_reading *reading, const char *key, char *text)
{
    const struct setting *setting = settings_find(reading->settings, key, reading->error);
    if (!setting)
        return false;
    if (dict_get(&reading->seen, setting->name))
        return error_set(reading->error, "%s is set twice", setting->name);
    dict_set(&reading->seen, setting->name, reading);
    const char *value = bare_value(text), *slash = strrchr(reading->path, '/');
    if (!value)
        return error_set(reading->error, "%s has a quote that is not closed", setting->name);

    bool is_relative = setting->is_path && *value && *value != '/';
    int folder_length = is_relative && slash ? (int)(slash + 1 - reading->path) : 0;
    char *whole = alloc_format("%.*s%s", folder_length, reading->path, value);
    bool fine = settings_set(reading->settings, FROM_FILE, key, whole, reading->error);
    free(whole);
    if (fine) {
        struct state *state = state_of(reading->settings, setting->name);
        free(state->file);
        state->file = alloc_text(reading->path);
    }
    return fine;
}

static int read_entry(void *context, const char *section, const char *key, const char *value)
{
    (void)section;
    struct file_reading *reading = context;
    char *text = alloc_text(value);
    reading->refused = !take_entry(reading, key, text);
    free(text);
    return !reading->refused;
}

/* inih ends lines at LF only, and would take a whole file with bare CRs for its first comment. Nor
 * does it know the no-break spaces that come with text copied from a web page. */
static void make_plain(struct buffer *text)
{
    size_t kept = 0;
    for (size_t i = 0; i < text->length; i++) {
        char byte = text->data[i];
        if (byte == '\r' && text->data[i + 1] != '\n') {
            byte = '\n';
        } else if (byte == '\xc2' && text->data[i + 1] == '\xa0') {
            byte = ' ';
            i++;
        }
        text->data[kept++] = byte;
    }
    buffer_cut(text, kept);
}

static bool read_text(struct settings *settings, const char *path, struct buffer *text,
                      struct error *error)
{
    if (strlen(buffer_text(text)) != text->length)
        return error_set(error, "%s is not UTF-8 text; save it as that", path);
    if (text->length > FILE_LIMIT)
        return error_set(error, "%s is over 1 MiB, the limit for a settings file", path);
    make_plain(text);
    ini_allow_multiline = ini_allow_inline_comments = false;
    ini_stop_on_first_error = true;
    /* What does not fit its buffer, inih takes for another line. */
    ini_use_stack = false;
    ini_max_line = ini_initial_alloc = (int)text->length + 3;
    struct file_reading reading = {.settings = settings, .path = path, .error = error};
    int line = ini_parse_string(buffer_text(text), read_entry, &reading);
    dict_free(&reading.seen, NULL);
    return !line || error_set(error, "%s:%d: %s", path, line,
                              reading.refused ? error->text : "expected KEY = VALUE");
}

bool settings_read_file(struct settings *settings, const char *path, struct error *error)
{
    struct buffer text = {0};
    int problem = files_read(AT_FDCWD, path, 0, FILE_LIMIT + 1, &text);
    bool fine = problem ? error_set(error, "cannot read %s: %s", path, strerror(problem))
                        : read_text(settings, path, &text, error);
    buffer_free(&text);
    return fine;
}

const int64_t *settings_number(const struct settings *settings, const char *key)
{
    return &state_of(settings, key)->number;
}

const char *settings_text(const struct settings *settings, const char *key)
{
    return settings_text_from(settings, key, settings_source(settings, key));
}

enum setting_source settings_source(const struct settings *settings, const char *key)
{
    return state_of(settings, key)->source;
}

const char *settings_file(const struct settings *settings, const char *key)
{
    return state_of(settings, key)->file;
}

const char *settings_text_from(const struct settings *settings, const char *key,
                               enum setting_source source)
{
    return state_of(settings, key)->texts[source];
}
