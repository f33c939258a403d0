#include "edit.h"

#include "value/table.h"

struct edit {
    union {
        struct mapping_edit of_mapping;
        struct array_edit of_array;
    };
    struct object *object;
};

static void next_edition(const struct edit *edit)
{
    if (edit->object)
        object_next_edition(edit->object);
}

static void keep_key(struct tx *tx, void *edit)
{
    (void)tx;
    mapping_keep(&((struct edit *)edit)->of_mapping);
}

static void undo_key(struct tx *tx, void *edit)
{
    (void)tx;
    mapping_undo(&((struct edit *)edit)->of_mapping);
    next_edition(edit);
}

void edit_keep_or_undo(struct tx *tx, struct object *object, struct mapping_edit change)
{
    struct edit *edit = tx_effect(tx, sizeof *edit, keep_key, undo_key);
    *edit = (struct edit){.of_mapping = change, .object = object};
    next_edition(edit);
}

static void keep_element(struct tx *tx, void *edit)
{
    (void)tx;
    array_keep(&((struct edit *)edit)->of_array);
}

static void undo_element(struct tx *tx, void *edit)
{
    (void)tx;
    array_undo(&((struct edit *)edit)->of_array);
    next_edition(edit);
}

void edit_array_take(struct tx *tx, struct object *object, struct value array,
                     enum array_action action, size_t index, struct value item)
{
    struct edit *edit = tx_effect(tx, sizeof *edit, keep_element, undo_element);
    *edit =
        (struct edit){.of_array = array_edit_take(array, action, index, item), .object = object};
    next_edition(edit);
}

bool edit_changes_nothing(struct value before, struct value after)
{
    return !value_is_table(after) && !before.may_be_boolean && value_equal(before, after);
}

bool edit_check_value(struct tx *tx, const char *variable, struct value value, size_t depth)
{
    return value_can_be_saved(value, VALUE_DEPTH_LIMIT + 1 - (int)depth) ||
           tx_fault(tx,
                    "the variable '%s' can hold only booleans, numbers, strings, lists and "
                    "mappings, nested at most %d deep",
                    variable, VALUE_DEPTH_LIMIT);
}

struct buffer *edit_record(struct tx *tx, const struct object *object, const char *variable,
                           const char **file)
{
    *file = object_saved_in(object);
    unsigned flags =
        *file ? blueprint_variable_flags(object->blueprint, variable) : VARIABLE_UNSAVED;
    if (flags & VARIABLE_UNSAVED)
        return NULL;
    return tx_record(tx, flags & VARIABLE_CASUAL ? URGENCY_CASUAL : URGENCY_VALUABLE);
}
