#include "value/array_edit.h"

#include "base/alloc.h"

#include <assert.h>
#include <string.h>

bool array_edit_fits(size_t count, enum array_action action, size_t index, struct value item)
{
    return (item.type == VALUE_NIL) == (action == ARRAY_REMOVE) &&
           index < count + (action == ARRAY_INSERT);
}

/* Gives the element that has left the array, or NIL. */
static struct value apply(struct array *self, enum array_action action, size_t index,
                          struct value item)
{
    if (action == ARRAY_INSERT) {
        self->items = alloc_room(self->items, self->count, &self->capacity, sizeof item);
        memmove(self->items + index + 1, self->items + index,
                (self->count++ - index) * sizeof item);
        self->items[index] = item;
        return NIL;
    }
    struct value before = self->items[index];
    if (action == ARRAY_REPLACE)
        self->items[index] = item;
    else
        memmove(self->items + index, self->items + index + 1,
                (--self->count - index) * sizeof item);
    return before;
}

struct array_edit array_edit_take(struct value array, enum array_action action, size_t index,
                                  struct value item)
{
    assert(array.type == VALUE_ARRAY && array_edit_fits(array_count(array), action, index, item));
    return (struct array_edit){array.array, action, index, apply(array.array, action, index, item)};
}

void array_keep(struct array_edit *edit)
{
    value_release(edit->before);
}

void array_undo(struct array_edit *edit)
{
    static const enum array_action opposites[] = {[ARRAY_INSERT] = ARRAY_REMOVE,
                                                  [ARRAY_REPLACE] = ARRAY_REPLACE,
                                                  [ARRAY_REMOVE] = ARRAY_INSERT};
    value_release(apply(edit->array, opposites[edit->action], edit->index, edit->before));
}
