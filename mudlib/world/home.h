/* Where things belong. A thing's home is the room or thing whose reset made it, or else the place
 * that it first strayed from. None of this is saved: after a restart everything is at home. */
#pragma once

#include "world/match.h"

/* The id of a thing's home; and a home's mapping, whose keys are the ids of its things. */
#define HOME "__home"
#define RESIDENTS "__residents"

/* NULL for a thing that has none. */
struct object *home_of(const struct tx *tx, const struct object *thing);
/* The room at the end of that chain, or else the one that it is in, or NULL. */
struct object *home_room(const struct tx *tx, const struct object *thing);
/* The home may be NULL. */
void home_set(struct tx *tx, struct object *thing, struct object *home);
/* The things whose home it is, wherever they are. */
struct matches home_residents(struct tx *tx, const struct object *home);
bool has_strayed(const struct object *thing);

/* Without a word. */
bool home_return(struct tx *tx, struct object *thing);
/* For a room that is to be removed: its visitors go home, and its own things come back. */
void home_sort_out(struct tx *tx, struct object *room);

/* Takes a thing that is in a room to another, by that exit, with messages on both sides. */
bool thing_go(struct tx *tx, struct object *thing, const char *exit, struct object *room);
/* The same by an exit that is free, or else it refuses. */
bool thing_walk(struct tx *tx, struct object *thing, const char *exit);
