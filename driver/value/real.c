#include "value/real.h"

#include "value/value.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FRACTION_BITS ((INT64_C(1) << 52) - 1)
#define USUAL_NAN (INT64_C(1) << 51)

/* Between these powers of ten, a number is written without an exponent. */
enum { PLAIN_FROM = -5, PLAIN_TO = 15 };

/* FluffOS has no words for these, but it multiplies the digits by a power of ten that overflows. */
#define FLUFFOS_INFINITY "1.0e+999"
#define FLUFFOS_NAN "0.0e+999"

int real_digits(double real)
{
    int digits = 1;
    for (; digits < DBL_DECIMAL_DIG; digits++) {
        char text[32];
        snprintf(text, sizeof text, "%.*e", digits - 1, real);
        if (strtod(text, NULL) == real)
            break;
    }
    return digits;
}

/* FluffOS wants digits on both sides of the point, and a sign on the exponent. */
static void write_finite(struct buffer *out, double real)
{
    char text[32];
    int digits = real_digits(real);
    snprintf(text, sizeof text, "%.*e", digits - 1, real);
    const char *exponent = strchr(text, 'e');
    int power = (int)strtol(exponent + 1, NULL, 10), decimals = digits - 1 - power;
    if (power >= PLAIN_FROM && power <= PLAIN_TO)
        buffer_printf(out, "%.*f", decimals > 1 ? decimals : 1, real);
    else
        buffer_printf(out, "%.*s%s%s", (int)(exponent - text), text, digits == 1 ? ".0" : "",
                      exponent);
}

void real_write(struct buffer *out, double real)
{
    if (isfinite(real)) {
        write_finite(out, real);
        return;
    }
    int64_t bits = value_float(real).integer, fraction = bits & FRACTION_BITS;
    buffer_printf(out, "%s%s", bits < 0 ? "-" : "", fraction ? "nan" : "inf");
    if (fraction && fraction != USUAL_NAN)
        buffer_printf(out, "(0x%" PRIx64 ")", (uint64_t)fraction);
}

void real_write_for_fluffos(struct buffer *out, double real)
{
    int64_t bits = value_float(real).integer, fraction = bits & FRACTION_BITS;
    if (isfinite(real) || (fraction && fraction != USUAL_NAN))
        real_write(out, real);
    else
        buffer_printf(out, "%s%s", bits < 0 ? "-" : "", fraction ? FLUFFOS_NAN : FLUFFOS_INFINITY);
}

/* strtod() would set the quiet bit, so a NaN is put together here. */
static const char *read_nan(const char *after_name, bool negative, double *real)
{
    int64_t fraction = USUAL_NAN;
    if (*after_name) {
        char *end;
        if (strncmp(after_name, "(0x", 3) != 0)
            return "is not a number";
        fraction = strtoll(after_name + 1, &end, 16);
        if (strcmp(end, ")") != 0 || fraction < 1 || fraction > FRACTION_BITS)
            return "is not a number";
    }
    struct value nan = value_float(negative ? -INFINITY : INFINITY);
    nan.integer |= fraction;
    *real = nan.real;
    return NULL;
}

const char *real_read(const char *text, double *real)
{
    const char *magnitude = text + (*text == '-' || *text == '+');
    if (strncmp(magnitude, "nan", 3) == 0)
        return read_nan(magnitude + 3, *text == '-', real);
    if (strcmp(magnitude, FLUFFOS_NAN) == 0)
        return read_nan("", *text == '-', real);
    char *end;
    *real = strtod(text, &end);
    if (strcmp(magnitude, "inf") == 0 || strcmp(magnitude, FLUFFOS_INFINITY) == 0)
        return NULL;
    /* The exponent is what tells a hexadecimal float from a whole number. */
    bool hexadecimal = strncmp(magnitude, "0x", 2) == 0 && strchr(magnitude, 'p');
    if (end == text || *end || (!hexadecimal && magnitude[strspn(magnitude, "0123456789.eE+-")]))
        return "is not a number";
    return isinf(*real) ? "is too large for a float" : NULL;
}
