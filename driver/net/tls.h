/* A connection's TLS records, once the handshake is done. Reading may have to write first, and
 * writing to read; this module waits for those itself, so that callers see a plain socket. */
#pragma once

#include <openssl/types.h>
#include <stdbool.h>
#include <sys/types.h>

struct connection;
struct tls;

/* Takes the SSL, but not its socket. */
struct tls *tls_new(SSL *ssl);
/* Tries once to send close_notify. */
void tls_free(struct tls *tls);

/* As recv(). There must be room for a whole record, which is 16 KiB. */
ssize_t tls_read(struct connection *connection, void *bytes, size_t length);
/* As send(), but the next call must begin with the bytes that this one did not take. */
ssize_t tls_write(struct connection *connection, const void *bytes, size_t length);
/* The last write stopped for want of input. The connection is flushed again when some comes. */
bool tls_write_awaits_input(const struct tls *tls);

/* Why OpenSSL last failed on this thread. */
const char *tls_reason(void);
