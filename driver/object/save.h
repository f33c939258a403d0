/* Which objects are saved. Unlike LPC's, this save_object() is called once: it gives the object a
 * file, and from then on every change to it and its inventory is journalled as it happens. Files
 * are named relative to the save folder. */
#pragma once

#include "object/object.h"
#include "store/archive.h"

void save_object(struct tx *tx, struct object *object, const char *file);
/* Removes the object's file, and leaves the object. */
void unsave_object(struct tx *tx, struct object *object);

/* Makes the objects of a loaded file, and calls `restored` on each. One whose blueprint is gone
 * gets a stand-in, and keeps its variables. With `as_master`, the first takes its blueprint's name.
 */
struct object *restore_object(struct tx *tx, const struct image *image, const char *file,
                              bool as_master);

/* For start-up: the blueprint's one object, from the file named after it, or new and saved there.
 * A damaged file is a refusal. */
struct object *restore_daemon(struct tx *tx, struct blueprint *blueprint);

/* Writes a file that is not an object's, and is never changed. */
void save_text(struct tx *tx, const char *file, struct bytes text);
