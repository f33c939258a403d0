#include "net/compressor.h"

#include "net/telnet_codes.h"

#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

/* About 39 KB a stream, where zlib's defaults take 268. */
enum { WINDOW_BITS = 12, MEMORY_LEVEL = 5, CHUNK = 4096 };

static void *allocate(void *context, unsigned count, unsigned size)
{
    (void)context;
    return alloc_resize(NULL, count, size);
}

/* zlib makes bare blocks, and the header and checksum around them are ours. Every write ends on a
 * whole block, so the checksum is all that another process needs to go on. */
void compressor_resume(struct compressor *compressor, uint32_t checksum)
{
    compressor->checksum = checksum;
    compressor->stream = alloc(sizeof *compressor->stream);
    compressor->stream->zalloc = allocate;
    if (deflateInit2(compressor->stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, -WINDOW_BITS,
                     MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
        abort(); /* the library does not match its header */
}

static void start(struct compressor *compressor, struct buffer *wire)
{
    static const unsigned char header[] = {0x48, 0x89}; /* deflate, with a 12-bit window */
    buffer_add(wire, header, sizeof header);
    compressor_resume(compressor, (uint32_t)adler32(0, NULL, 0));
}

static void pass_on(struct compressor *compressor, const char *bytes, size_t length, int flush,
                    struct buffer *wire)
{
    z_stream *stream = compressor->stream;
    if (!stream) {
        buffer_add(wire, bytes, length);
        return;
    }
    stream->next_in = (const Bytef *)bytes;
    stream->avail_in = (uInt)length;
    do {
        stream->next_out = (Bytef *)buffer_reserve(wire, CHUNK);
        stream->avail_out = CHUNK;
        deflate(stream, flush);
        buffer_cut(wire, wire->length + CHUNK - stream->avail_out);
    } while (!stream->avail_out);
    compressor->checksum = (uint32_t)adler32_z(compressor->checksum, (const Bytef *)bytes, length);
    for (int shift = 24; flush == Z_FINISH && shift >= 0; shift -= 8)
        buffer_add_byte(wire, (int)(compressor->checksum >> shift & 0xff));
}

/* How many bytes there are up to the end of the first such command, or 0 if there is none. */
static size_t find_command(const char *bytes, size_t length, const unsigned char *command,
                           size_t size)
{
    for (size_t at = 0; at + size <= length;) {
        const char *iac = memchr(bytes + at, IAC, length - size - at + 1);
        if (!iac)
            break;
        at = (size_t)(iac - bytes);
        if (!memcmp(iac, command, size))
            return at + size;
        unsigned char verb = (unsigned char)iac[1];
        at += verb >= WILL && verb <= DONT ? 3 : 2;
    }
    return 0;
}

void compressor_write(struct compressor *compressor, const char *bytes, size_t length,
                      struct buffer *wire)
{
    static const unsigned char on[] = {IAC, SB, CODE_MCCP2, IAC, SE},
                               off[] = {IAC, WONT, CODE_MCCP2};
    while (length) {
        size_t part = compressor->stream ? find_command(bytes, length, off, sizeof off)
                                         : find_command(bytes, length, on, sizeof on);
        if (!part) {
            pass_on(compressor, bytes, length, Z_SYNC_FLUSH, wire);
            return;
        }
        pass_on(compressor, bytes, part, Z_FINISH, wire);
        if (compressor->stream)
            compressor_free(compressor);
        else
            start(compressor, wire);
        bytes += part;
        length -= part;
    }
}

void compressor_finish(struct compressor *compressor, struct buffer *wire)
{
    if (compressor->stream)
        pass_on(compressor, "", 0, Z_FINISH, wire);
    compressor_free(compressor);
}

void compressor_free(struct compressor *compressor)
{
    if (compressor->stream)
        deflateEnd(compressor->stream);
    free(compressor->stream);
    compressor->stream = NULL;
}
