/* Prose as builders lay it out in their files. */
#pragma once

#include "base/arena.h"

/* Joins the lines of a paragraph, so that the screen can wrap it. A blank line parts paragraphs,
 * and a line that is indented more than the rest stays a line of its own. */
const char *reflow(struct arena *arena, const char *text);
