#include "base/hash.h"

#include <sodium.h>
#include <stdlib.h>

static unsigned char key[crypto_shorthash_KEYBYTES];

/* Runs before main(), so the key is constant by the time there are threads. */
__attribute__((constructor)) static void choose_key(void)
{
    if (sodium_init() < 0)
        abort();
    crypto_shorthash_keygen(key);
}

uint32_t hash_bytes(const void *bytes, size_t length)
{
    uint64_t hash;
    crypto_shorthash((unsigned char *)&hash, bytes, length, key);
    return (uint32_t)hash;
}
