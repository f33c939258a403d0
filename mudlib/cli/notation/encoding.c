#include "cli/notation/encoding.h"

#include "base/utf8.h"

#include <errno.h>
#include <iconv.h>

bool encoding_is_known(const char *encoding)
{
    /* To iconv, no name means the locale's, and a / brings options such as dropping characters. */
    if (!*encoding || strchr(encoding, '/'))
        return false;
    iconv_t converter = iconv_open("UTF-8", encoding);
    return (intptr_t)converter != -1 && iconv_close(converter) == 0;
}

static bool convert(struct buffer *text, const char *encoding, struct error *error)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    struct buffer converted = {0};
    char *in = text->data, block[4096];
    size_t left = text->length;
    bool fine = true;
    /* A last call without input gives what the converter has held back. */
    for (bool is_last = false; fine && !is_last;) {
        char *out = block;
        size_t room = sizeof block;
        is_last = !left;
        fine = iconv(converter, is_last ? NULL : &in, &left, &out, &room) != (size_t)-1 ||
               errno == E2BIG;
        buffer_add(&converted, block, sizeof block - room);
    }
    iconv_close(converter);
    buffer_free(text);
    *text = converted;
    size_t line = 1;
    for (size_t i = 0; !fine && i < text->length; i++)
        line += text->data[i] == '\n';
    return fine || error_set(error, "%zu: this line is not %s text", line, encoding);
}

bool encoding_make_utf8(struct buffer *text, const char *encoding, struct error *error)
{
    if (encoding && !convert(text, encoding, error))
        return false;
    size_t line = utf8_first_bad_line(buffer_text(text), text->length);
    if (line && encoding)
        return error_set(error, "%zu: this line is not %s text", line, encoding);
    return !line || error_set(error,
                              "%zu: " NOT_UTF8 ", or say what it is with --encoding, as in "
                              "--encoding latin1",
                              line);
}
