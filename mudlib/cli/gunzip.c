#include "cli/gunzip.h"

#include <limits.h>
#include <string.h>
#include <zlib.h>

/* Gzip can shrink a file a thousandfold, so its size says little about the memory it will take. */
enum { LIMIT_MIB = 32, LIMIT = LIMIT_MIB << 20, STEP = 64 * 1024 };
enum { GZIP_ONLY = 16 }; /* added to zlib's window bits */

static bool is_gzip(const void *bytes, size_t length)
{
    return length >= 2 && memcmp(bytes, "\x1f\x8b", 2) == 0;
}

static bool inflate_all(z_stream *stream, size_t length, struct buffer *out, struct error *error)
{
    for (;;) {
        stream->next_out = (Bytef *)buffer_reserve(out, STEP);
        stream->avail_out = STEP;
        int status = inflate(stream, Z_NO_FLUSH);
        buffer_cut(out, out->length + STEP - stream->avail_out);
        size_t used = length - stream->avail_in;
        if (out->length > LIMIT)
            return error_set(error, "the gzip data holds more than %d MiB; gunzip it first",
                             LIMIT_MIB);
        if (status == Z_BUF_ERROR)
            return error_set(error, "the gzip data is cut short after %zu bytes", used);
        if (status != Z_OK && status != Z_STREAM_END)
            return error_set(error, "the gzip data is damaged at or before byte %zu (%s)", used,
                             stream->msg ? stream->msg : zError(status));
        if (status == Z_OK)
            continue;
        if (!stream->avail_in)
            return true;
        /* Gzipped files may be joined end to end. */
        if (!is_gzip(stream->next_in, stream->avail_in))
            return error_set(error, "the gzip data ends at byte %zu, but the file goes on", used);
        inflateReset(stream);
    }
}

bool gunzip_in_place(struct buffer *contents, struct error *error)
{
    if (!is_gzip(contents->data, contents->length))
        return true;
    if (contents->length > UINT_MAX)
        return error_set(error, "the gzip data is too large; gunzip it first");
    z_stream stream = {.next_in = (Bytef *)contents->data, .avail_in = (uInt)contents->length};
    int status = inflateInit2(&stream, MAX_WBITS + GZIP_ONLY);
    if (status != Z_OK)
        return error_set(error, "cannot read gzip data (%s)", zError(status));
    struct buffer text = {0};
    bool fine = inflate_all(&stream, contents->length, &text, error);
    inflateEnd(&stream);
    buffer_free(fine ? contents : &text);
    if (fine)
        *contents = text;
    return fine;
}
