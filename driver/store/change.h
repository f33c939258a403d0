/* What a transaction tells the journal. Each function adds one change to a record's body, holding
 * only what is different. `file` is relative to the save folder, and objects go by id. */
#pragma once

#include "store/image.h"
#include "value/array_edit.h"

/* These three make or remove a whole file, which is done as soon as the record is synced. */
void change_put_file(struct buffer *body, const char *file, const struct image *image);
void change_put_text(struct buffer *body, const char *file, struct bytes text);
void change_remove_file(struct buffer *body, const char *file);

/* Sets the variable keys[0], or the key keys[1] in it, and so on down. NIL removes. */
void change_set(struct buffer *body, const char *file, uint64_t id, const char *const *keys,
                size_t depth, struct value value);
/* Changes one element of the array that the keys lead to. */
void change_element(struct buffer *body, const char *file, uint64_t id, const char *const *keys,
                    size_t depth, enum array_action action, size_t index, struct value item);
/* Changes the last of the keys, which are those of value/table.h. The others lead through tables
 * that exist. In a mapping, the action is to replace, and NIL removes. */
void change_key(struct buffer *body, const char *file, uint64_t id, const struct value *keys,
                size_t depth, enum array_action action, struct value value);
void change_add_object(struct buffer *body, const char *file, uint64_t parent,
                       const struct image *image);
void change_remove_object(struct buffer *body, const char *file, uint64_t id);

/* An entry for the ledger. */
struct note {
    int64_t time;
    const char *who, *what;
    int64_t amount;
    const char *reason;
};
void change_note(struct buffer *body, const struct note *note);
