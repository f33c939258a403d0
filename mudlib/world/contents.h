/* The lists of what a room or a thing is made with: `contents`, `carries` and `wears`. */
#pragma once

#include "builder/declaration.h"

extern const struct blueprint_class room_contents, thing_contents;
extern const struct form contents_forms[];

/* At any depth: in one thing, and in one room beyond one for each entry of its list. */
enum { CONTENTS_LIMIT = 200, ROOM_CONTENTS_LIMIT = 2000 };

struct content {
    const char *list, *name;
    const struct blueprint *blueprint; /* NULL if there is no such thing */
    int64_t count, amount;             /* an amount of 0 leaves the blueprint's */
};

/* The entry at that place in the three lists taken together; false past the end. A script may have
 * changed a room's list, so that is given if there is one, and is otherwise NULL. */
bool contents_entry(const struct world *world, const struct blueprint *blueprint,
                    const struct object *room, size_t index, struct content *entry);
/* How many things one of these comes with. Above CONTENTS_LIMIT if they cannot be made. */
int64_t contents_count(const struct world *world, const struct blueprint *blueprint);
/* Adds up a figure, which is not negative, of all that it comes with; at most INT64_MAX. */
int64_t contents_sum(const struct world *world, const struct blueprint *blueprint,
                     int64_t (*figure)(const struct content *entry, const void *context),
                     const void *context);

/* Faults unless its contents can be made. */
bool contents_check(struct tx *tx, const struct blueprint *blueprint);
/* Gives a new thing the amount and the wearing that its entry asks for. */
void content_apply(struct tx *tx, struct object *thing, const struct content *entry);
/* Makes the blueprint's contents inside a new thing that is nowhere yet. */
bool contents_fill(struct tx *tx, struct object *thing, const struct blueprint *blueprint);
