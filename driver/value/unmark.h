/* Links are for screens, so text that is kept or compared is rid of their marks. */
#pragma once

#include "value/value.h"

/* The value without the marks of any LINK(), in keys too. It is copied only if it has some. */
struct value value_unmark_take(struct value value);
