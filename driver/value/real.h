/* Floats as text that reads back to the same bits. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

/* The fewest significant digits that tell a finite float from every other. */
int real_digits(double real);
/* Such as 0.1, -0.0, 5.0e-324, inf, nan, or nan(0x1) with the fraction of an unusual NaN. */
void real_write(struct buffer *out, double real);
/* Also takes C's hexadecimal form, 0x1.8p+1. Returns NULL, or what is wrong with the text. */
const char *real_read(const char *text, double *real);
