/* Floats as text that reads back to the same bits. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

/* The fewest significant digits that tell a finite float from every other. */
int real_digits(double real);
/* Such as 0.1, -0.0, 5.0e-324, inf, nan, or nan(0x1) with the fraction of an unusual NaN. */
void real_write(struct buffer *out, double real);
/* The same, but with 1.0e+999 for inf and 0.0e+999 for nan, which FluffOS restores as those. */
void real_write_for_fluffos(struct buffer *out, double real);
/* Takes both, and C's hexadecimal form, 0x1.8p+1. Returns NULL, or what is wrong with the text. */
const char *real_read(const char *text, double *real);
