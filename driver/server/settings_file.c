/* The settings file: UTF-8, however an editor has ended its lines or curled its quotes. */
#include "server/settings.h"

#include "base/checked.h"
#include "base/dict.h"
#include "base/files.h"
#include "base/utf8.h"
#include "base/words.h"

#include <ctype.h>
#include <fcntl.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>

enum { FILE_LIMIT = 1 << 20 };

struct file_reading {
    struct settings *settings;
    const char *path;
    struct error *error;
    struct dict seen;
    const char *rest; /* of the text */
    int line;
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

/* A key that is not known may be one of the areas', so it is judged once they have loaded. */
static bool take_entry(struct file_reading *reading, const char *key, const char *name, char *text)
{
    const struct setting *setting = settings_find(reading->settings, key, reading->error);
    if (dict_get(&reading->seen, name))
        return error_set(reading->error, "%.80s is set twice", name);
    dict_set(&reading->seen, name, reading);
    const char *value = bare_value(text), *slash = strrchr(reading->path, '/');
    if (!value)
        return error_set(reading->error, "%.80s has a quote that is not closed", name);

    bool is_relative = setting && setting->is_path && *value && *value != '/';
    int folder_length = is_relative && slash ? (int)(slash + 1 - reading->path) : 0;
    char *whole = alloc_format("%.*s%s", folder_length, reading->path, value);
    bool fine =
        settings_offer(reading->settings,
                       (struct setting_value){FROM_FILE, key, whole, reading->path, reading->line},
                       reading->error);
    free(whole);
    return fine;
}

static int read_entry(void *context, const char *section, const char *key, const char *value)
{
    (void)section;
    struct file_reading *reading = context;
    char *text = alloc_text(value), *name = words_lower(alloc_text(key));
    reading->refused = !take_entry(reading, key, name, text);
    free(text);
    free(name);
    return !reading->refused;
}

/* As fgets() does, since inih does not tell its handler the line. */
static char *read_line(char *line, int size, void *context)
{
    struct file_reading *reading = context;
    size_t length = strcspn(reading->rest, "\n");
    length = (size_t)least((int64_t)length + (reading->rest[length] != '\0'), size - 1);
    memcpy(line, reading->rest, length);
    line[length] = '\0';
    reading->rest += length;
    reading->line++;
    return length ? line : NULL;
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
    if (text->length > FILE_LIMIT)
        return error_set(error, "%s is over 1 MiB, the limit for a settings file", path);
    size_t bad_line = utf8_first_bad_line(buffer_text(text), text->length);
    if (bad_line)
        return error_set(error, "%s:%zu: " NOT_UTF8, path, bad_line);
    make_plain(text);
    ini_allow_multiline = ini_allow_inline_comments = false;
    ini_stop_on_first_error = true;
    /* What does not fit its buffer, inih takes for another line. */
    ini_use_stack = false;
    ini_max_line = ini_initial_alloc = (int)text->length + 3;
    struct file_reading reading = {
        .settings = settings, .path = path, .error = error, .rest = buffer_text(text)};
    int line = ini_parse_stream(read_line, &reading, read_entry, &reading);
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
