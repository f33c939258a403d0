/* What a script's call passed, and what it gets back. */
#pragma once

#include "script/script.h"

/* The sandbox has checked each argument's type. One that was left out is NULL, or "". */
struct object *object_arg(const struct script_call *call, size_t index);
const char *text_arg(const struct script_call *call, size_t index);
const char *prose_arg(const struct script_call *call, size_t index);
/* NULL, and a fault, if it is some other object. */
struct object *player_arg(const struct script_call *call, size_t index);
/* The name after the object at `index`; NULL, and a fault, unless a script gave the object such a
 * function. The game's own trust their arguments, so scripts do not reach them. */
const char *function_arg(const struct script_call *call, size_t index);
/* Sets the call's result, and returns true. */
bool give_take(struct script_call *call, struct value result);
