/* MCCP2, outbound only. The compressor reads the server's own telnet as it leaves, and switches
 * where a client will: on after the marker, and off after WONT MCCP2. So output that waits stays
 * plain, and can still be dropped. A zeroed struct is off, and holds no memory. */
#pragma once

#include "base/buffer.h"

struct compressor {
    struct z_stream_s *stream;
    uint32_t checksum; /* of all that the stream has taken */
};

/* Adds the bytes to `wire`, flushed so that the client can show them all. They must not begin or
 * end inside a telnet command. */
void compressor_write(struct compressor *compressor, const char *bytes, size_t length,
                      struct buffer *wire);
/* Goes on with a stream that another process began. The client sees no seam. */
void compressor_resume(struct compressor *compressor, uint32_t checksum);
/* Ends the stream, if there is one. */
void compressor_finish(struct compressor *compressor, struct buffer *wire);
void compressor_free(struct compressor *compressor);
