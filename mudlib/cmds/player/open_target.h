/* What a player means to open, close, lock or unlock, and with which key. */
#pragma once

#include "world/door.h"

struct verb {
    const char *name, *far_news;
    enum closure from, to;
    const struct event *can, *on;
};

/* A thing, or else a door. */
struct target {
    struct object *thing;
    struct door door;
};

/* A door that is locked is still one to open, as one that is open is still one to lock. */
enum aptness { NOT_FOR_IT, DONE_ALREADY, APT };

enum closure target_state(const struct target *target);
const char *target_name(struct tx *tx, const struct target *target);
/* A thing with no state of its own, such as a parcel, leaves all to its hook. */
bool target_is_stateless(const struct target *target);
enum aptness target_aptness(const struct verb *verb, const struct target *target);

/* Both give NULL after a refusal. The words for a key are NULL if the player named none; they
 * become so if they turn out to be part of the target's name. */
const struct target *target_find(struct tx *tx, const struct verb *verb, struct object *actor,
                                 const char *phrase, const char **key);
struct object *target_key(struct tx *tx, struct object *actor, const struct target *target,
                          const char *phrase);
