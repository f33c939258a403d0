/* What round.c and manage.c share. The rest is in private.h. */
#pragma once

#include "object/variable.h"

/* Takes away the raffle's call_out. */
void round_stop_waiting(struct tx *tx, struct var raffle);
/* Between rounds: the terms that were set for the next one come into force. */
void terms_adopt_next(struct tx *tx, struct var raffle);
