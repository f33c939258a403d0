/* Verbs of two words, such as 'pick up' and 'take off', and a few synonyms. */
#pragma once

#include "object/object.h"

/* For a line that nobody would take: "get knife" for "pick up knife" or "pick knife up", if the
 * player has that verb; or NULL. The result is as if typed, and is no such line itself. */
const char *phrasal_plain(struct tx *tx, struct object *actor, const char *verb, const char *rest);
