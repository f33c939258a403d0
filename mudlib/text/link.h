/* Making links in markup, and writing a part of one so that it stands by itself. */
#pragma once

#include "base/arena.h"
#include "base/link_marks.h"

/* Marks each command in single quotes, such as 'read board'. It is only for text that is the game's
 * own from end to end: a constant, and nothing that has been filled in. */
const char *link_quoted_commands(struct arena *arena, const char *constant);

/* Opens a link that names its command, whatever text follows. `command` is a PIECE_LINK's. */
void link_add_opening(struct buffer *out, const char *command);
