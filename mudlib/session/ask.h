/* Scripts' questions. One is only data: an object, the name of its function, and an argument. So it
 * rolls back, can be listed, and outlasts an update. It ends with the connection. */
#pragma once

#include "session/session.h"

extern const struct script_function ask_functions[];

/* Both are for a session that has been asked. */
const char *ask_prompt(struct tx *tx, struct session *session);
bool ask_take_answer(struct tx *tx, struct session *session, const char *line);
/* "post/desk send()", or NULL if the session has not been asked. */
const char *ask_describe(struct tx *tx, const struct session *session);
