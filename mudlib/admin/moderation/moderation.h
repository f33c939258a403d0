/* Keeping order: kick, mute, bans, and deleting a character. Staff can act only on those of a lower
 * rank, and no ban holds for staff, so nobody can lock the admins out. */
#pragma once

#include "core/feature.h"

extern const struct feature moderation_feature;

/* What to tell somebody who may not play under this name from this address, or NULL. */
const char *ban_notice(struct tx *tx, const char *name, const char *address);
