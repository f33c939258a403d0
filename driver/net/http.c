#include "net/http.h"

#include "base/alloc.h"
#include "base/words.h"

#include <ctype.h>
#include <string.h>

size_t http_head_length(const char *bytes, size_t length)
{
    for (size_t i = 1; i < length; i++)
        if (bytes[i] == '\n' &&
            (bytes[i - 1] == '\n' || (i > 1 && bytes[i - 1] == '\r' && bytes[i - 2] == '\n')))
            return i + 1;
    return 0;
}

bool http_could_start(const char *bytes, size_t length)
{
    return !length || isupper((unsigned char)bytes[0]);
}

static bool is_printable(const char *text)
{
    while (*text == '\t' || (unsigned char)*text >= ' ')
        text++;
    return !*text;
}

static bool read_header(char *line, struct http_request *request)
{
    const struct {
        const char *name, **field;
    } headers[] = {
        {"host", &request->host},
        {"origin", &request->origin},
        {"upgrade", &request->upgrade},
        {"sec-websocket-key", &request->key},
        {"sec-websocket-version", &request->version},
    };
    char *value = line;
    const char *name = strsep(&value, ":");
    if (!value || !*name || strpbrk(name, " \t"))
        return false;
    if (words_equal(name, "x-forwarded-for"))
        request->forwarded_for = words_trim(strrchr(value, ',') ? strrchr(value, ',') + 1 : value);
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        if (!words_equal(name, headers[i].name))
            continue;
        /* With two, a proxy and this server might each believe another. */
        if (**headers[i].field)
            return false;
        *headers[i].field = words_trim(value);
    }
    return true;
}

static char *next_line(char **text)
{
    char *line = *text ? strsep(text, "\n") : NULL;
    if (line && words_end_with(line, "\r"))
        line[strlen(line) - 1] = '\0';
    return line;
}

bool http_parse(char *head, struct http_request *request)
{
    *request = (struct http_request){"", "", "", "", "", "", "", "", false};
    char *line = next_line(&head);
    if (!is_printable(line))
        return false;
    request->method = words_next(&line);
    char *target = words_next(&line);
    target[strcspn(target, "?")] = '\0';
    request->path = target;
    request->takes_chunks = strcmp(line, "HTTP/1.1") == 0;
    if (*target != '/' || (!request->takes_chunks && strcmp(line, "HTTP/1.0") != 0))
        return false;
    while ((line = next_line(&head)) && *line)
        if (!is_printable(line) || !read_header(line, request))
            return false;
    return line != NULL;
}

bool http_origin_is_host(const char *origin, const char *host)
{
    size_t scheme = words_start_with(origin, "http://")    ? strlen("http://")
                    : words_start_with(origin, "https://") ? strlen("https://")
                                                           : 0;
    return scheme && *host && words_equal(origin + scheme, host);
}

bool http_host_is_loopback(const char *host)
{
    size_t length = strcspn(host, ":");
    return strcmp(host, "::1") == 0 || words_start_with(host, "[::1]") ||
           (words_start_with(host, "localhost") && length == strlen("localhost")) ||
           (words_start_with(host, "127.") && strspn(host, "0123456789.") == length);
}
