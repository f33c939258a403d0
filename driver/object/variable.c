#include "private.h"

#include "store/change.h"

#include <assert.h>

/* Scripts cannot set a name that starts like this. */
#define SEALED "__sealed"

struct value object_get(const struct object *object, const char *name)
{
    struct value value = mapping_get(object->variables, name);
    if (value.type != VALUE_NIL)
        return value;
    value = blueprint_get(object->blueprint, name);
    bool is_data = value.type != VALUE_NIL && value.type != VALUE_FUNCTION;
    return is_data && mapping_int(object->variables, SEALED) ? NIL : value;
}

void object_seal(struct tx *tx, struct object *object, const struct blueprint *model)
{
    for (; model; model = model->parent) {
        MAPPING_EACH (pair, model->properties) {
            const char *name = value_as_text(pair->key);
            if (mapping_get(object->variables, name).type == VALUE_NIL &&
                value_can_be_saved(pair->value, VALUE_DEPTH_LIMIT))
                object_set_take(tx, object, name, value_retain(pair->value));
        }
    }
    object_set_int(tx, object, SEALED, 1);
}

int64_t object_int(const struct object *object, const char *name)
{
    return value_as_int(object_get(object, name));
}

const char *object_text(const struct object *object, const char *name)
{
    return value_as_text(object_get(object, name));
}

void object_set_take(struct tx *tx, struct object *object, const char *name, struct value value)
{
    var_set_take(tx, var_of(object, name), value);
}

void object_set_int(struct tx *tx, struct object *object, const char *name, int64_t number)
{
    object_set_take(tx, object, name, value_int(number));
}

void object_set_text(struct tx *tx, struct object *object, const char *name, const char *text)
{
    object_set_take(tx, object, name, string_new(text));
}

struct var var_of(struct object *object, const char *name)
{
    return (struct var){.object = object, .depth = 1, .keys = {name}};
}

struct var var_at(struct var mapping, const char *key)
{
    assert(mapping.depth < VAR_DEPTH);
    mapping.keys[mapping.depth++] = key;
    return mapping;
}

struct value var_get(struct var var)
{
    struct value value = var.object->variables;
    for (size_t i = 0; i < var.depth; i++)
        value = mapping_get(value, var.keys[i]);
    return value;
}

struct edit {
    struct mapping_edit change;
    struct object *object;
};

static void keep_edit(struct tx *tx, void *edit)
{
    (void)tx;
    mapping_keep(&((struct edit *)edit)->change);
}

static void undo_edit(struct tx *tx, void *data)
{
    (void)tx;
    struct edit *edit = data;
    mapping_undo(&edit->change);
    object_next_edition(edit->object);
}

static void edit_take(struct tx *tx, struct object *object, struct value mapping, const char *key,
                      struct value value)
{
    struct edit *edit = tx_effect(tx, sizeof *edit, keep_edit, undo_edit);
    *edit = (struct edit){mapping_edit_take(mapping, key, value), object};
    object_next_edition(object);
}

/* The record to add a change of the variable to, or NULL if it is not saved. */
static struct buffer *record_for(struct tx *tx, struct var var, const char **file)
{
    *file = object_saved_in(var.object);
    unsigned flags =
        *file ? blueprint_variable_flags(var.object->blueprint, var.keys[0]) : VARIABLE_UNSAVED;
    if (flags & VARIABLE_UNSAVED)
        return NULL;
    return tx_record(tx, flags & VARIABLE_CASUAL ? URGENCY_CASUAL : URGENCY_VALUABLE);
}

static bool changes_nothing(struct value before, struct value after)
{
    return after.type != VALUE_ARRAY && after.type != VALUE_MAPPING && value_equal(before, after);
}

/* The value is to lie `depth` levels down, where the variable itself is the first. */
static bool check_can_be_saved(struct tx *tx, struct var var, struct value value, size_t depth)
{
    return value_can_be_saved(value, VALUE_DEPTH_LIMIT + 1 - (int)depth) ||
           tx_fault(tx,
                    "the variable '%s' can hold only booleans, numbers, strings, lists and "
                    "mappings, nested at most %d deep",
                    var.keys[0], VALUE_DEPTH_LIMIT);
}

/* The mapping that has the last key, made or copied if need be so that it can be changed. */
static struct value open_path(struct tx *tx, struct var var)
{
    tx_touch(tx, var.object, var.keys[0]);
    struct value mapping = var.object->variables;
    for (size_t i = 0; i + 1 < var.depth; i++) {
        struct value inner = mapping_get(mapping, var.keys[i]);
        if (inner.type != VALUE_MAPPING || value_is_shared(inner)) {
            inner = inner.type == VALUE_MAPPING ? value_unshare(inner) : mapping_new();
            edit_take(tx, var.object, mapping, var.keys[i], inner);
        }
        mapping = inner;
    }
    return mapping;
}

void var_set_take(struct tx *tx, struct var var, struct value value)
{
    if (!check_can_be_saved(tx, var, value, var.depth) || var.object->destructed ||
        changes_nothing(var_get(var), value)) {
        value_release(value);
        return;
    }
    const char *file;
    struct buffer *record = record_for(tx, var, &file);
    if (record)
        change_set(record, file, var.object->id, var.keys, var.depth, value);
    edit_take(tx, var.object, open_path(tx, var), var.keys[var.depth - 1], value);
}

struct element_edit {
    struct array_edit change;
    struct object *object;
};

static void keep_element_edit(struct tx *tx, void *edit)
{
    (void)tx;
    array_keep(&((struct element_edit *)edit)->change);
}

static void undo_element_edit(struct tx *tx, void *data)
{
    (void)tx;
    struct element_edit *edit = data;
    array_undo(&edit->change);
    object_next_edition(edit->object);
}

static void edit_element_take(struct tx *tx, struct var var, enum array_action action, size_t index,
                              struct value item)
{
    size_t count = array_count(var_get(var));
    bool fits = array_edit_fits(count, action, index, item) ||
                tx_fault(tx, "that change at index %zu does not fit the list of %zu in '%s'", index,
                         count, var.keys[0]);
    if (!fits || !check_can_be_saved(tx, var, item, var.depth + 1) || var.object->destructed) {
        value_release(item);
        return;
    }
    const char *file, *key = var.keys[var.depth - 1];
    struct buffer *record = record_for(tx, var, &file);
    if (record)
        change_element(record, file, var.object->id, var.keys, var.depth, action, index, item);
    struct value mapping = open_path(tx, var), array = mapping_get(mapping, key);
    if (array.type != VALUE_ARRAY || value_is_shared(array)) {
        array = array.type == VALUE_ARRAY ? value_unshare(array) : array_new();
        edit_take(tx, var.object, mapping, key, array);
    }
    struct element_edit *edit = tx_effect(tx, sizeof *edit, keep_element_edit, undo_element_edit);
    *edit = (struct element_edit){array_edit_take(array, action, index, item), var.object};
    object_next_edition(var.object);
}

void var_insert_take(struct tx *tx, struct var array, size_t index, struct value item)
{
    edit_element_take(tx, array, ARRAY_INSERT, index, item);
}

void var_append_take(struct tx *tx, struct var array, struct value item)
{
    var_insert_take(tx, array, array_count(var_get(array)), item);
}

void var_replace_take(struct tx *tx, struct var array, size_t index, struct value item)
{
    edit_element_take(tx, array, ARRAY_REPLACE, index, item);
}

void var_remove(struct tx *tx, struct var array, size_t index)
{
    edit_element_take(tx, array, ARRAY_REMOVE, index, NIL);
}

struct value field_get(struct var mapping, const char *key)
{
    return mapping_get(var_get(mapping), key);
}

int64_t field_int(struct var mapping, const char *key)
{
    return value_as_int(field_get(mapping, key));
}

const char *field_text(struct var mapping, const char *key)
{
    return value_as_text(field_get(mapping, key));
}

void field_set_take(struct tx *tx, struct var mapping, const char *key, struct value value)
{
    var_set_take(tx, var_at(mapping, key), value);
}

void field_set_int(struct tx *tx, struct var mapping, const char *key, int64_t number)
{
    field_set_take(tx, mapping, key, value_int(number));
}

void field_set_text(struct tx *tx, struct var mapping, const char *key, const char *text)
{
    field_set_take(tx, mapping, key, string_new(text));
}
