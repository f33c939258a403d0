/* Changing a table through its reference. */
#include "object/reference.h"

#include "edit.h"
#include "store/change.h"
#include "value/table.h"

/* How many tables lie around its keys, its own included. */
static size_t depth_of(const struct reference *table)
{
    return table->parent ? 1 + depth_of(table->parent) : !table->object;
}

static void edit_take(struct tx *tx, struct object *owner, struct value table, struct value key,
                      enum array_action action, struct value value)
{
    if (table.type == VALUE_ARRAY)
        edit_array_take(tx, owner, table, action, (size_t)key.integer - 1, value);
    else
        edit_keep_or_undo(tx, owner, mapping_edit_key_take(table, key, value));
}

/* The table, copied if need be so that it can be changed, as are those around it. */
static struct value open_table(struct tx *tx, struct object *owner, struct reference *table)
{
    if (!table->parent) {
        if (value_is_shared(table->own))
            reference_own_take(tx, table, value_unshare(table->own));
        return reference_get(table);
    }
    struct value outer = open_table(tx, owner, table->parent), inner = table_get(outer, table->key);
    if (value_is_shared(inner))
        edit_take(tx, owner, outer, table->key, ARRAY_REPLACE, inner = value_unshare(inner));
    return inner;
}

static void journal(struct tx *tx, struct object *owner, const struct reference *table,
                    struct value key, enum array_action action, struct value value)
{
    const char *file, *variable = table->object ? value_as_text(key) : table->variable;
    tx_touch(tx, owner, variable);
    struct buffer *record = edit_record(tx, owner, variable, &file);
    if (!record)
        return;
    struct value keys[VALUE_DEPTH_LIMIT + 1];
    size_t count = depth_of(table) + 1, at = count;
    for (keys[--at] = key; at; table = table->parent)
        keys[--at] = table->key;
    change_key(record, file, owner->id, keys, count, action, value);
}

/* Tells no reference of it. In a mapping, the action is to replace. */
static void write_take(struct tx *tx, struct reference *table, struct value key,
                       enum array_action action, struct value value)
{
    struct object *owner = reference_owner(table);
    if (owner)
        journal(tx, owner, table, key, action, value);
    edit_take(tx, owner, open_table(tx, owner, table), key, action, value);
}

static void replace_take(struct tx *tx, struct reference *table, struct value contents)
{
    if (table->parent)
        write_take(tx, table->parent, table->key, ARRAY_REPLACE, contents);
    else
        reference_own_take(tx, table, contents);
}

/* What is saved must not depend on a default, which an update may change. So the object takes its
 * own copy before the first change. */
static bool prepare(struct tx *tx, struct reference *table, struct value value)
{
    if (!edit_check_value(tx, table->variable, value, depth_of(table) + 1))
        return false;
    while (table->parent && !table->parent->object)
        table = table->parent;
    if (!table->parent || table_get(reference_get(table->parent), table->key).type != VALUE_NIL)
        return true;
    struct value preset = reference_get(table);
    if (!edit_check_value(tx, table->variable, preset, 1))
        return false;
    replace_take(tx, table, value_retain(preset));
    return true;
}

static void set_take(struct tx *tx, struct reference *table, struct value key, struct value value)
{
    struct value contents = reference_get(table);
    int64_t count = (int64_t)array_count(contents),
            position = key.type == VALUE_INT ? key.integer : 0;
    bool removes = value.type == VALUE_NIL;
    enum array_action action = ARRAY_REPLACE;
    if (contents.type == VALUE_MAPPING) {
        if (position == 1 && !mapping_count(contents)) {
            replace_take(tx, table, array_new());
            action = ARRAY_INSERT;
        }
    } else if (position == count + 1) {
        action = ARRAY_INSERT;
    } else if (removes && position == count) {
        action = ARRAY_REMOVE;
    } else if (removes || position < 1 || position > count) {
        replace_take(tx, table, table_as_mapping(contents));
    }
    write_take(tx, table, key, action, value);
}

void reference_set_take(struct tx *tx, struct reference *table, struct value key,
                        struct value value)
{
    if (edit_changes_nothing(table_get(reference_get(table), key), value) ||
        !prepare(tx, table, value)) {
        value_release(value);
        return;
    }
    reference_expect_set(tx, table, key);
    set_take(tx, table, key, value);
}

/* A mapping's items are moved one by one. */
static void move_item(struct tx *tx, struct reference *list, int64_t from, int64_t to)
{
    write_take(tx, list, value_int(to), ARRAY_REPLACE,
               value_retain(table_get(reference_get(list), value_int(from))));
}

void reference_insert_take(struct tx *tx, struct reference *list, int64_t position,
                           struct value item)
{
    int64_t last = table_length(reference_get(list));
    if (position > last) {
        reference_set_take(tx, list, value_int(position), item);
        return;
    }
    if (!prepare(tx, list, item)) {
        value_release(item);
        return;
    }
    reference_expect_shift(tx, list, position, last, 1);
    if (item.type == VALUE_NIL && reference_get(list).type == VALUE_ARRAY)
        replace_take(tx, list, table_as_mapping(reference_get(list)));
    bool is_array = reference_get(list).type == VALUE_ARRAY;
    for (int64_t at = last; !is_array && at >= position; at--)
        move_item(tx, list, at, at + 1);
    write_take(tx, list, value_int(position), is_array ? ARRAY_INSERT : ARRAY_REPLACE, item);
}

void reference_remove(struct tx *tx, struct reference *list, int64_t position)
{
    if (!prepare(tx, list, NIL))
        return;
    int64_t last = table_length(reference_get(list));
    reference_expect_set(tx, list, value_int(position));
    reference_expect_shift(tx, list, position + 1, last, -1);
    if (reference_get(list).type == VALUE_ARRAY)
        write_take(tx, list, value_int(position), ARRAY_REMOVE, NIL);
    else
        for (int64_t at = position; at <= last; at++)
            move_item(tx, list, at + 1, at);
}

void reference_reorder(struct tx *tx, struct reference *list, struct value items,
                       struct reference *const *inner)
{
    size_t count = array_count(items);
    if (!prepare(tx, list, NIL))
        return;
    if (table_length(reference_get(list)) != (int64_t)count ||
        !reference_expect_order(tx, list, inner, count))
        tx_fault(tx, "a list in '%s' was changed while it was being sorted", list->variable);
    else if (reference_get(list).type == VALUE_ARRAY)
        replace_take(tx, list, value_retain(items));
    else
        for (size_t i = 0; i < count; i++)
            write_take(tx, list, value_int((int64_t)i + 1), ARRAY_REPLACE,
                       value_retain(array_get(items, i)));
}
