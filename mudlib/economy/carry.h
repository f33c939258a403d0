/* The limits on things changing hands: weight, number and room. */
#pragma once

#include "object/object.h"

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

/* Refuses what cannot leave its owner, such as a ticket, or what its `can_drop` forbids. */
bool carry_may_part(struct tx *tx, struct object *player, struct object *thing);

/* A thing with a `currency` goes into the purse, and is destructed. */
bool carry_receive(struct tx *tx, const struct object *asker, struct object *player,
                   struct object *thing, const char *reason);
/* To a player, a room or a container, whichever it is. */
bool carry_move(struct tx *tx, struct object *thing, struct object *destination,
                const char *reason);
