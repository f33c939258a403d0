/* What variables and references share: changes that a rollback takes back. */
#pragma once

#include "private.h"

#include "value/array_edit.h"

/* The container is not shared. `object` is the one whose variables hold it, or NULL. */
void edit_keep_or_undo(struct tx *tx, struct object *object, struct mapping_edit change);
void edit_array_take(struct tx *tx, struct object *object, struct value array,
                     enum array_action action, size_t index, struct value item);

bool edit_changes_nothing(struct value before, struct value after);
/* The value is to lie `depth` levels down, where the variable itself is the first. */
bool edit_check_value(struct tx *tx, const char *variable, struct value value, size_t depth);
/* The record to add a change of the variable to, or NULL if it is not saved. */
struct buffer *edit_record(struct tx *tx, const struct object *object, const char *variable,
                           const char **file);

/* The references that lead into a variable hear of a change before it is made. */
void references_expect_set(struct tx *tx, struct var var);
void references_expect_element(struct tx *tx, struct var array, enum array_action action,
                               size_t index);
/* The same by the table's own reference, for a key that gets another value, and for the keys from
 * `first` to `last`, which move `by` one up or down. */
struct reference;
void reference_expect_set(struct tx *tx, struct reference *table, struct value key);
void reference_expect_shift(struct tx *tx, struct reference *table, int64_t first, int64_t last,
                            int by);
/* Its inner tables are to stand where `order`, in which NULL is any other value, has them. False if
 * those are not the ones that it has. */
bool reference_expect_order(struct tx *tx, struct reference *table, struct reference *const *order,
                            size_t count);
/* From now on it stands alone, with these contents. */
void reference_own_take(struct tx *tx, struct reference *table, struct value contents);
