/* What ends the answer to each line. */
#pragma once

#include "session/session.h"

/* The question that is open, or else the gauges. It lasts until the transaction ends. */
const char *prompt_of(struct tx *tx, struct session *session);
