/* A hash for tables whose keys players choose. Its key is random for each process, so nobody can
 * plan collisions, and nothing may depend on its values. */
#pragma once

#include <stddef.h>
#include <stdint.h>

uint32_t hash_bytes(const void *bytes, size_t length);
