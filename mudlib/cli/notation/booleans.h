/* LPC has no booleans, so its text has 0 and 1 in their place, and a mask that says where. The mask
 * of a table maps each key, or an array's index from 0, to 1 for a boolean, or to the mask of an
 * inner table that holds one. */
#pragma once

#include "base/error.h"
#include "value/value.h"

/* The reserved variable that holds the mask of the others. */
#define BOOLEANS "__booleans"

/* Gives a new mask, or NIL if the value holds no boolean. */
struct value booleans_find(struct value value);
/* Gives a copy of the variables with booleans where the mask has them, or NIL if it does not fit.
 */
struct value booleans_restore(struct value variables, struct value mask, struct error *error);
