/* For players who have asked for it: long listings a screenful at a time. */
#pragma once

#include "session/session.h"

/* Shows the first page of text that is ready for the screen, and asks whether to go on. False, with
 * nothing done, if the player has no pager or the text fits one page. */
bool pager_start(struct tx *tx, struct session *session, const struct buffer *text);
