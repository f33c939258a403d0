/* Doors. The exits between two rooms that name the same `door` are its sides. Only one of the rooms
 * keeps its state, so the sides cannot differ. */
#pragma once

#include "world/closure.h"

/* A room's variable: the states that are not the declared ones, by each door's `id`. */
#define DOOR_STATES "__doors"
/* Set on the room that does not keep the state, for those who watch its variables. */
#define DOOR_MOVED "__door_moved"

/* As it is seen from one side. It is good until the room's exits change. */
struct door {
    struct object *room, *far_room; /* the second is NULL for a door with one side */
    const char *exit, *far_exit, *name;
    const char *key; /* a blueprint, or "" */
    enum closure declared;
    struct object *keeper;
    const char *id;
};

/* False if the exit has no door. `exit` is a full name. */
bool door_find(struct tx *tx, const struct object *room, const char *exit, struct door *door);
/* One for each exit that has a door, hidden ones too. */
struct door *doors_of(struct tx *tx, const struct object *room, size_t *count);
struct door door_far_side(const struct door *door);

enum closure door_state(const struct door *door);
void door_set(struct tx *tx, const struct door *door, enum closure state);
/* An exit without a door is open. */
enum closure exit_state(struct tx *tx, const struct object *room, const char *exit);

/* "the oak door"; and "the oak door to the north", unless that way is hidden. */
const char *door_the(struct tx *tx, const struct door *door);
const char *door_placed(struct tx *tx, const struct door *door);
/* "The oak door is closed." */
const char *door_status(struct tx *tx, const struct door *door);
/* Tells the room on this side that "The oak door to the north" and then the news. */
void door_report(struct tx *tx, const struct door *door, const char *news);

/* The doors that a phrase may mean, by the words of their names and their exits. Hidden ones count
 * only if no other does, and then one at most. */
struct door *doors_named(struct tx *tx, const struct object *room, const char *phrase,
                         size_t *count);

/* A listener to `on_reset`: puts a room's doors and hidden exits back as they were declared. */
bool doors_reset(struct tx *tx, struct call *call);
/* For a player who is about to go through that exit's door. */
void door_note_passing(struct tx *tx, struct object *player, const char *exit);
/* Listeners, by which a player who was locked in while away is let out by the way they came. */
bool doors_note_logout(struct tx *tx, struct call *call);
bool doors_let_out(struct tx *tx, struct call *call);
