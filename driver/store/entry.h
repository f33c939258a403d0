/* The ledger's lines, and the balances that they add up to. A line is six fields with tabs between:
 * time, record number, who, what, amount and reason. */
#pragma once

#include "base/buffer.h"
#include "value/mapping.h"

/* In place of a record's number, on the lines with which a file opens. */
#define OPENING "="
/* In place of a name: nobody has any of that thing any more. */
#define EVERYBODY "*"

/* Coins that lie in a bag or on a floor are such as heap:gold#12. */
#define HEAP_PREFIX "heap:"

struct entry {
    const char *stamp, *record, *who, *what, *reason;
    int64_t amount;
};

void entry_write(struct buffer *out, const struct entry *entry);

/* Start with `rest` at a file's text, which is cut up in place. */
struct entry_reader {
    char *rest;
    size_t line;
    size_t first_bad_line; /* 0 if there is none; bad lines are passed over */
};
/* A last line without its end is still being written, and is left. */
bool entry_next(struct entry_reader *reader, struct entry *entry);
bool entry_is_opening(const struct entry *entry);

/* Balances are a mapping from each what to a mapping from each who to an amount other than 0. One
 * object, which has a # in its name, has no balance unless it is a heap: only its moves are booked.
 */
void balances_add(struct value balances, const char *who, const char *what, int64_t amount);
int64_t balances_get(struct value balances, const char *who, const char *what);
/* Adds up a whole text, which is cut up in place. Returns its first bad line, or 0. */
size_t balances_read(struct value balances, char *text);
/* As a file's opening lines. */
void balances_write(struct buffer *out, struct value balances, const char *stamp);
