/* Finds receipts in a pasted text, and holds a record against them. */
#pragma once

#include "rules/record.h"

/* Start with zeros. */
struct receipts {
    struct arena arena;
    struct found_receipt {
        struct receipt receipt;
        bool was_checked;
    } * items;
    size_t count, capacity;
};

/* Adds those of the text, which may have none. */
bool receipts_read(struct receipts *receipts, const char *text, size_t length, struct error *error);
/* Checks those of the record's round, and adds a line on each to `report`. */
bool receipts_check(struct receipts *receipts, const struct record *record, struct buffer *report,
                    struct error *error);
void receipts_free(struct receipts *receipts);
