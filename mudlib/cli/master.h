/* The mudlib put together: its features in order, behind the hooks that the driver calls. */
#pragma once

#include "core/feature.h"
#include "server/server.h"

extern const struct master mudlib_master;
extern const struct feature *const mudlib_features[];

/* The driver's settings and every feature's. */
struct settings *mudlib_settings_new(void);
