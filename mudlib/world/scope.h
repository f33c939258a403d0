/* The things that a phrase may mean, and one search among them. For match.c. */
#pragma once

#include "world/match.h"

struct matches scope_search(struct tx *tx, struct scope *scope, struct phrase phrase,
                            const struct object *other_than);
