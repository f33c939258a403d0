/* Reads a round's summary, or the record of a round from before there were summaries. The two have
 * their lines for the heading, the commitment and the winners in common. */
#pragma once

#include "base/checked.h"
#include "value/value.h"

/* A zeroed struct has read nothing. */
struct summary {
    int64_t round, ended, holders;
    uint128 sold, voided;
    char commitment[65], ending[16];
    struct value places;
};

/* Takes whole lines, and cuts them up in place. */
void summary_read(struct summary *summary, char *lines);
/* Gives the round as a page has it, and zeroes the struct. With nothing read, it was cancelled. */
struct value summary_finish_new(struct summary *summary, int64_t round);
