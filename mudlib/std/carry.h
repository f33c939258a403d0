/* Things changing hands. Every such move goes through here, so that weight is checked, the move is
 * booked, and what lies on a floor is saved with its room. */
#pragma once

#include "std/game.h"

enum { CARRY_LIMIT = 100, BAG_DEPTH_LIMIT = 4 };

/* Of the thing and all that is in it. */
int64_t carry_weight(const struct object *thing);
/* Refuses, in words for `asker`, unless the player has room for that much more. */
bool carry_check(struct tx *tx, const struct object *asker, struct object *player, int64_t weight,
                 const char *what);
/* Refuses unless the container, and each that it is in, has room for the thing. */
bool carry_check_fit(struct tx *tx, struct object *container, struct object *thing);
/* Neither a player nor fixed in its place. */
bool is_loose(const struct object *thing);
/* The player who has it, at any depth, or NULL. */
struct object *carrier_of(const struct object *thing);
/* The first thing inside, at any depth, that passes the test. */
struct object *carried_that(const struct object *holder,
                            bool (*test)(const struct object *thing, const void *context),
                            const void *context);
/* The same, for a thing that inherits the blueprint. */
struct object *carried_of(const struct object *holder, const char *blueprint);

/* Refuses what cannot leave its owner, such as a ticket, or what its `can_drop` forbids. */
bool carry_may_part(struct tx *tx, struct object *player, struct object *thing);
/* Asks a can_ hook, and refuses with the reason that it returns. */
bool hook_allows(struct tx *tx, struct object *object, const char *hook, struct object *player);

/* A thing with a `currency` goes into the purse, and is destructed. */
bool carry_receive(struct tx *tx, const struct object *asker, struct object *player,
                   struct object *thing, const char *reason);
/* To a player, a room or a container, whichever it is. */
bool carry_move(struct tx *tx, struct object *thing, struct object *destination,
                const char *reason);
/* The same, whatever it weighs, for what must not be refused. */
bool carry_force(struct tx *tx, struct object *thing, struct object *destination,
                 const char *reason);
void carry_destroy(struct tx *tx, struct object *thing, const char *reason);

/* Runs `each` on the things that a phrase matched. One that is refused does not stop the others.
 * Of two alike, it is the one not in use that a player means to part with. */
struct matches;
bool carry_each(struct tx *tx, struct object *actor, struct object *other,
                const struct matches *matches,
                bool (*each)(struct tx *tx, struct object *actor, struct object *other,
                             struct object *thing));
