/* The health of players and monsters, and a player's level. Only one who is hurt or tired has a
 * timer, so an idle one costs nothing. */
#pragma once

#include "core/event.h"
#include "core/vitals.h"

#define MONSTER_CLASS "combat/monster"
/* No script's function can have this name. */
#define MONSTER_MENDS "combat:mend"
/* A monster's variables: set once it is killed; and, while an effect's hook runs, the name of the
 * player who answers for what that does. */
#define IS_DEAD "__is_dead"
#define BLAMED "__blamed"

struct script_call;

/* For features only. */
extern const struct event living_died, fight_notes;

bool is_monster(const struct object *object);
bool is_living(const struct object *object);
bool has_a_player(const struct object *room);
/* NULL, and a fault, if the argument is neither a player nor a monster. */
struct object *living_arg(const struct script_call *call, size_t index);
/* The object itself if it lives, or else whoever has it, or NULL. The object may be NULL. */
struct object *living_behind(struct object *object);

/* One above the game's top is kept, but counts as the top. */
int64_t living_level(const struct tx *tx, const struct object *player);

/* `gauge` is "hp" or "gp". A monster has no GP, and at least 1 HP until it is killed. */
int64_t living_now(const struct object *living, const char *gauge);
/* Up to the maximum; returns how much it rose. Hit points do not rise from 0, which is death. */
int64_t living_restore(struct tx *tx, struct object *living, const char *gauge, int64_t amount);
/* Down to 0 at the lowest. It then mends by itself. */
void living_drain(struct tx *tx, struct object *living, const char *gauge, int64_t amount);
void living_start_mending(struct tx *tx, struct object *living);
/* The same, for a player's gauge that is about to change. */
void living_mend_soon(struct tx *tx, struct object *player);
/* The call_out. */
bool living_mend(struct tx *tx, struct call *call);

/* Whom a player or a monster is fighting. A foe that has gone elsewhere does not count. */
struct object *living_foe(const struct tx *tx, const struct object *living);
