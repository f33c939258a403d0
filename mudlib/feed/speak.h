/* Speech in a room, by a player or a person: to screens, and to clients' talk channel. */
#pragma once

#include "object/object.h"

/* The source, whose words it answers, may be NULL. Nothing is said for one who is muted. */
void speak(struct tx *tx, struct object *speaker, const char *text, const struct object *source);
