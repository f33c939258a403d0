/* Things that close, lock or hide. What is in a closed one is still its holder's, and is saved,
 * booked and weighed as ever; but nothing may see it or use it. */
#pragma once

#include "core/feature.h"
#include "world/closure.h"

extern const struct feature containers_feature;
extern const struct event can_put, on_put, can_get_from, on_get_from;

/* Whether it declares `closed`, `locked` or `key`. Nothing else is ever closed. */
bool can_be_closed(const struct object *thing);
enum closure container_state(const struct object *thing);
void container_set(struct tx *tx, struct object *thing, enum closure state);
/* The blueprint of its key, or "". */
const char *container_key(const struct object *thing);

bool is_closed(const struct object *thing);
/* Whether it is inside something closed, at any depth. */
bool is_shut_in(const struct object *thing);
/* Refuses if the thing is closed. */
bool container_check_open(struct tx *tx, struct object *thing);

/* As carried_that() and carried_of(), but never from inside something closed. */
struct object *reachable_that(const struct object *holder,
                              bool (*test)(const struct object *thing, const void *context),
                              const void *context);
struct object *reachable_of(const struct object *holder, const char *blueprint);

/* False of what is `hidden`, which is in no list and no `all`, but can be named. */
bool is_listed(const struct object *thing);
void thing_reveal(struct tx *tx, struct object *thing);
