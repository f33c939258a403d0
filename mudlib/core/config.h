/* Settings as the game sees them, and the daemon that saves those that wizards change. */
#pragma once

#include "core/event.h"
#include "server/settings.h"

extern const struct blueprint_class config_class;

extern const struct event can_set, on_setting;
bool config_boot(struct tx *tx);

int64_t config_int(const struct tx *tx, const char *key);
const char *config_text(const struct tx *tx, const char *key);
/* A text of NULL forgets the saved value. Any daemon may refuse the change. */
bool config_set(struct tx *tx, const struct setting *setting, const char *text);
