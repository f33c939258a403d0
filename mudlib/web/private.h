#pragma once
#ifndef LAYER_WEB
#error "private to the web layer"
#endif

#include "std/game.h"

struct page {
    const char *name;
    const unsigned char *bytes;
    size_t length;
};

/* The files in pages/, and then a zeroed entry. The build writes this. */
extern const struct page pages[];

/* For /api/raffles. */
struct value public_data(struct tx *tx);
