/* Running the server from inside: shutdown and reboot, with their countdowns, and the metrics. */
#pragma once

#include "core/feature.h"
#include "net/connection.h"

extern const struct feature operations_feature;

/* What `serve --trial` prints when it could take over from a running server, broken areas aside. A
 * version that cannot read the handover of this one must print something else. */
#define TRIAL_PASSED "ready for handover 1"

/* The driver's hooks. */
void operations_asked_to_reboot(struct world *world);
void operations_stopping(struct world *world, bool is_reboot);
void operations_alert(struct world *world, const char *text);
void operations_metrics(void *world, struct connection *connection, const char *path);
