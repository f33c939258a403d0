/* What became of each round. Its summary is a file of its own, which is read only when somebody
 * asks, so nothing that the server holds grows with the years. */
#pragma once

#include "object/variable.h"
#include "session/session.h"
#include "store/disk.h"

#define HISTORY_FOLDER "history"

extern const struct command cmd_raffle_history, cmd_raffle_claims;

/* Notes what the end of a round takes apart: before any ticket is refunded or prize given out. */
void history_note_close(struct tx *tx, struct var raffle);
/* Saves the summary, before the round is cleared. `ending` is "timed", "sold-out", "forced" or
 * "cancelled". */
void history_add(struct tx *tx, struct var raffle, const char *ending);
/* A summary is never rewritten, so the daemon keeps the few places whose prizes were revoked. */
void history_note_revoked(struct tx *tx, struct value claim);
/* Sets `revoked` in each of a round's places, first place first, that had its prize revoked. */
void history_mark_revoked(struct tx *tx, const char *name, int64_t round, struct value places);

/* The latest round that anybody won: `round`, and `winners` with `player`, `prize` and perhaps
 * `rarity`. NIL if there is none. */
struct value history_last_won(struct tx *tx, struct var raffle);
/* For other programs: sets `last_won` in the mapping, in plain text, if there is one. Names
 * are as players see them, or else in lower case. */
void history_add_last_won(struct tx *tx, struct value data, struct var raffle, bool as_seen);

int64_t history_last_ended(const struct tx *tx, const char *name);
/* For each raffle that there has ever been: `name`, `deleted`, its last ended round `rounds`,
 * and how many of its prizes were `revoked`. */
struct value history_index(struct tx *tx);
/* A page has `name`, `rounds` and `earlier`, as docs/browser.md gives them. */
typedef bool history_shower(struct tx *tx, struct session *session, struct value page);
/* As the last thing that a step does. The page starts at round `from`, or with 0 at the latest. */
bool history_read(struct tx *tx, struct session *session, const char *name, int64_t from,
                  history_shower *show);

/* Whether a topic of the board is "NAME history [ROUND]", or "history" and no raffle's name. */
bool history_is_topic(struct tx *tx, const char *topic);
/* The board's answer to such a topic. It may leave the session waiting for the disk. */
bool history_answer(struct tx *tx, struct call *call, struct session *session, const char *topic);

/* For `tombola check`: names the first summary that is damaged or that its record contradicts. */
bool history_check(struct disk *disk, struct error *error);
