/* From a line to its commands: `!`, aliases, semicolons and counted walks such as `3n2e`. */
#pragma once

#include "session/session.h"

/* Runs the line's first command, and leaves the rest in the session's chain. With NULL, it runs the
 * chain's next. */
bool command_run_line(struct tx *tx, struct session *session, const char *line);
