/* The raffle daemon, with its shop, board and tickets. Its variables are the whole truth about
 * every raffle; docs/saves.md lists them. A raffle is passed around as the `struct var` of its
 * mapping. */
#pragma once

#include "object/variable.h"
#include "session/session.h"
#include "store/archive.h"

extern const struct feature raffle_feature;

/* The raffles that a new game starts with: from a name to its terms. */
#define RAFFLE_CATALOG "raffles"
#define RAFFLE_FILE "daemons/raffle.o"
/* The variable that `tombola backup` sets in its copy, and that the first start from it clears. */
#define RAFFLE_BACKUP_MARK "is_backup"

/* A mapping from each name to its raffle. */
struct var all_raffles(const struct tx *tx);
const char *raffle_name(struct var raffle);
/* By its exact name, in any case, or refuses. */
bool raffle_find(struct tx *tx, const char *typed, struct var *raffle);
/* The name among the mapping's keys that was meant, perhaps by a prefix; or it refuses. */
const char *raffle_name_meant(struct tx *tx, struct value names, const char *typed);

/* Terms are a mapping with some of the fields that terms.c lists. This sets one from what a wizard
 * or a builder wrote. */
bool terms_set(struct world *world, struct value terms, const char *key, const char *text,
               struct error *error);
/* Whether they are complete, and the pool can fill the places. */
bool terms_check(struct value terms, struct error *error);
/* As `raffle create` takes them. */
const char *terms_spelling(struct tx *tx, struct value terms);
bool raffle_name_check(const char *name, struct error *error);

bool raffle_create(struct tx *tx, const char *name, struct value terms);
/* From the next round. Gives back the terms as they were understood. */
bool raffle_change(struct tx *tx, struct var raffle, struct value *terms);
bool raffle_start(struct tx *tx, struct var raffle);
void raffle_stop(struct tx *tx, struct var raffle);
/* The result may come later, if there are many holders. `wizard` hears it even if nobody won. */
bool raffle_draw_now(struct tx *tx, struct var raffle, const struct object *wizard);
/* As the last thing that a step does. With many holders, the wizard's line waits for the end. */
bool raffle_cancel(struct tx *tx, struct var raffle, struct session *wizard);
bool raffle_delete(struct tx *tx, struct var raffle);

/* Its round is being cancelled, or has lost a prize. */
bool raffle_is_suspended(const struct tx *tx, struct var raffle);
/* The name of the currency that its round's tickets cost, which the game may no longer have. */
const char *raffle_currency(const struct tx *tx, struct var raffle);
/* "10 gold". */
const char *raffle_price(struct tx *tx, struct var raffle);
uint128 raffle_sold(struct var raffle);
/* What was paid for the tickets that are now in the round. */
uint128 raffle_takings(struct var raffle);
/* "opens in 2h", "draws in 9m 5s", "suspended", "being drawn", "being cancelled" or "idle". */
const char *raffle_status(struct tx *tx, struct var raffle);
/* What the board says of one raffle, the details included. */
const char *raffle_describe(struct tx *tx, struct var raffle, struct object *reader);
/* The player's entries and unclaimed prizes. */
const char *raffle_describe_holdings(struct tx *tx, struct object *player);

/* From the name of every raffle that there has ever been to its `round` and last `drawn` round. */
struct value raffle_history(const struct tx *tx);
const char *raffle_record_file(struct tx *tx, const char *name, int64_t round);
/* The key that signs the records and receipts, in hexadecimal. */
const char *raffle_public_key(struct tx *tx);
/* As the last thing that a step does. Round 0 stands for the last that was drawn. */
bool raffle_send_record(struct tx *tx, struct session *session, const char *name, int64_t asked);
/* The round's prizes, first place first, as a list of plain texts. */
struct value raffle_prize_names_new(struct tx *tx, struct var raffle);
/* Lends each entry's chance of being in the next round: mappings of the texts `prize`, `chance` (a
 * fraction) and `percent`. It is empty for a pool that is too costly to work out. */
struct value raffle_pool_odds(struct tx *tx, struct var raffle);

/* Checks the daemon's saved variables, and adds the prize files that they name to the mapping
 * `files`. For start-up and `tombola check`. */
bool raffle_audit(struct value variables, struct value files, struct error *error);
/* Adds the tickets, prizes and refunds of those variables to balances, as the ledger has them. */
void raffle_holdings(struct value variables, struct value balances);
/* The variable of a prize whose contents are in the ledger; and the same for its file. */
#define PRIZE_IS_BOOKED "__booked"
void raffle_prize_holdings(const char *file, const struct image *image, struct value balances);
