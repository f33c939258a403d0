/* What a round's terms make of new tickets. No term limits them yet. */
#pragma once

#include "object/variable.h"

static inline bool terms_allow(struct tx *tx, struct var raffle, const char *name, int64_t count)
{
    (void)tx, (void)raffle, (void)name, (void)count;
    return true;
}

static inline void round_note_sale(struct tx *tx, struct var raffle)
{
    (void)tx, (void)raffle;
}
