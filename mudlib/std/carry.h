/* Things changing hands. Every such move goes through here, so that weight is checked, the move is
 * booked, and what lies on a floor is saved with its room. */
#pragma once

#include "std/game.h"

enum { CARRY_LIMIT = 100, BAG_DEPTH_LIMIT = 4 };
/* Things may weigh nothing, but each takes time to list, match and move. */
enum { THINGS_CARRIED_LIMIT = 1000, THINGS_LYING_LIMIT = 2000 };

struct load {
    int64_t weight, things;
};

/* Of the thing and all that is in it. */
int64_t carry_weight(const struct object *thing);
/* Refuses, in words for `asker`, unless the player has room for that much more. */
bool carry_check(struct tx *tx, const struct object *asker, struct object *player, struct load load,
                 const char *what);
/* Refuses if so much lies in the room, in bags too, that players may put down no more. */
bool carry_check_floor(struct tx *tx, const struct object *room);
/* Refuses unless the container, and each that it is in, has room for the thing. */
bool carry_check_fit(struct tx *tx, struct object *container, struct object *thing);
/* Neither a player nor fixed in its place. */
bool is_loose(const struct object *thing);
/* The player who has it, at any depth, or NULL. */
struct object *carrier_of(const struct object *thing);
/* The player or the room that has it, by the name that the ledger uses. What a reset made is
 * nobody's until it is moved, and gives NULL. */
const char *carry_holder(struct tx *tx, const struct object *thing);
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
