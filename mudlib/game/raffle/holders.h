/* What staff and scripts do to a round's holders: free tickets, voids, bans and revoked prizes. */
#pragma once

#include "object/variable.h"
#include "raffle/sales.h"
#include "script/script.h"

extern const struct command cmd_raffle_give, cmd_raffle_void, cmd_raffle_revoke, cmd_raffle_holders;
extern const struct script_function raffle_functions[];

/* Refuses if the round takes no entries, or none from this player. Tells nobody. */
bool tickets_give(struct tx *tx, struct var raffle, struct object *player, int64_t count,
                  const char *reason);
/* How many of the holder's tickets were not paid for. */
int64_t tickets_free(struct var raffle, const char *name);
const char *tickets_chance_of(struct tx *tx, struct var raffle, const char *name);
/* Takes a holder out, and returns what they had paid, which is now due to them. */
int64_t holder_refund(struct tx *tx, struct var raffle, const char *name, const char *reason);
/* Checks a saved raffle's `free` and `voided`. */
bool holders_audit(struct value raffle, struct error *error);

/* Puts the holder's tickets on the record as void, before they are taken out. */
void void_note(struct tx *tx, struct var raffle, const char *name);
/* The same, and tells and refunds them. `why` ends the sentence that they are told. */
int64_t void_holder(struct tx *tx, struct var raffle, const char *name, const char *reason,
                    const char *why);
/* Whether a ban on the name will hold at the draw. */
bool is_banned_from(struct tx *tx, struct var raffle, const char *name);
/* Voids all such holders, and returns whether there were any. */
bool void_banned(struct tx *tx, struct var raffle);
/* For a draw that is back from the worker. If a holder was banned meanwhile, it is begun again
 * without them, and the result in hand must be dropped unseen. */
bool redraw_if_banned(struct tx *tx, const char *name, const char *watcher);

/* Tells a player now, or at their next login. */
void notice_send(struct tx *tx, const char *name, const char *text);
void notices_deliver(struct tx *tx, struct object *player);
void notices_forget(struct tx *tx, const struct object *player);

/* From each holder's name to a number, never 0, that is the same for those who entered from one
 * address. */
struct value origins_of(const struct tx *tx, struct var raffle);
void origins_note(struct tx *tx, struct var raffle, const struct object *player);
void origins_forget(struct tx *tx, struct var raffle, const char *name);
void origins_clear(struct tx *tx, struct var raffle);
