/* Players' bodies. One is in memory while it is in the game, link-dead or not, and for a moment
 * when it is fetched: to check a password, or for a wizard to act on somebody who is away. */
#pragma once

#include "std/game.h"

enum { NAME_LEAST = 2, NAME_MOST = 20 };

#define PLAYER_FILE_FORMAT "players/%s.o"

extern const struct blueprint_class player_class;

bool is_player(const struct object *object);
/* In lower case: the key for files, tickets and claims. */
const char *player_name(const struct object *player);
/* "Sir Ann the Bold". */
const char *player_titled(struct tx *tx, const struct object *player);
void player_write_prompt(struct buffer *out, const struct object *player, int width);
/* The staff are always heard. */
bool is_ignoring(const struct tx *tx, const struct object *listener, const struct object *speaker);
bool is_muted(const struct tx *tx, const struct object *player);
/* Refuses somebody who is muted. */
bool player_may_speak(struct tx *tx, const struct object *player);
/* How a room lists them. It is good until a variable of theirs changes. */
const char *player_label(struct tx *tx, struct object *player);
bool player_name_is_valid(const char *name);
/* "ann" gives "Ann". */
const char *player_display_name(struct tx *tx, const char *name);

/* By lower-case name. The first also finds one who is only fetched. */
struct object *player_in_memory(const struct world *world, const char *name);
struct object *find_player(const struct world *world, const char *name);

/* Those in the game, in order of arrival. The loop's body may not take any out of it. */
#define PLAYERS_EACH(player, tx)                                                                   \
    for (const struct dict_entry *player##_entry = game_of(tx)->players.first; player##_entry;     \
         player##_entry = player##_entry->next)                                                    \
        for (struct object *player = player##_entry->item; player && player->environment;          \
             player = NULL)

/* The name must be free, as a fetch has just shown. */
struct object *player_create(struct tx *tx, const char *name, const char *password_hash);
/* Makes a session the body's, entering the game unless the body is there already. */
bool player_connect(struct tx *tx, struct object *player, struct session *session);
/* The same after a reboot, as if they had never been away. */
bool player_resume(struct tx *tx, struct object *player, struct session *session);
/* The link has gone; the body stays a while. */
void player_lose_link(struct tx *tx, struct object *player);
/* Leaves the game and memory. */
void player_leave(struct tx *tx, struct object *player);

/* For good, with all that they have. Any daemon may refuse. */
bool player_delete(struct tx *tx, struct object *player, const char *reason);

/* The player is in memory for the length of the call, unless the status says otherwise. It is made
 * outside any transaction, and never before player_fetch() has returned. */
typedef void player_fetched(struct world *world, void *context, enum load_status status);

/* The loading is charged to the session. */
void player_fetch(const struct session *session, const char *name, player_fetched *done,
                  void *context);

/* For the registry's keepers in this folder. */
void player_register(struct tx *tx, struct object *player);
void player_unregister(struct tx *tx, struct object *player);
const char *player_file(struct tx *tx, const char *name);
