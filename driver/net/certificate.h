/* The server's certificate and key, and the terms on which it speaks TLS. */
#pragma once

#include "base/error.h"

#include <openssl/types.h>

/* Reads two PEM files, which may be the same one. NULL if they are not fit to serve. Each SSL keeps
 * its context alive, so the result may be freed while connections still use it. */
SSL_CTX *certificate_load(const char *chain_path, const char *key_path, struct error *error);
