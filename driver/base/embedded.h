/* Files that the build compiles into the program, with embed() in cmake/Layers.cmake. A table of
 * them ends in a zeroed entry. */
#pragma once

#include <stddef.h>

struct embedded_file {
    const char *name; /* its path in the embedded folder */
    const unsigned char *bytes;
    size_t length;
};
