/* A change to one element of an array, which can be taken back. Every edit ends in exactly one of
 * array_keep() and array_undo(), and the undoing is in reverse order. */
#pragma once

#include "value/value.h"

/* The numbers are part of the save format. */
enum array_action { ARRAY_INSERT = 0, ARRAY_REPLACE = 1, ARRAY_REMOVE = 2 };

struct array_edit {
    struct array *array;
    enum array_action action;
    size_t index;
    struct value before; /* the element that was replaced or removed */
};

/* Whether an array of `count` elements has that place, and the item is NIL only for a removal. */
bool array_edit_fits(size_t count, enum array_action action, size_t index, struct value item);

/* The edit must fit. */
struct array_edit array_edit_take(struct value array, enum array_action action, size_t index,
                                  struct value item);
void array_keep(struct array_edit *edit);
void array_undo(struct array_edit *edit);
