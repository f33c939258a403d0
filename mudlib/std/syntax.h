/* Fitting a line to a command's syntax, which command.h describes. For the dispatcher. */
#pragma once

#include "std/command.h"

/* Splits the text among the arguments of the first alternative that fits. */
bool syntax_split(struct tx *tx, const char *text, struct order *order);
/* The name of a <character> who has to be fetched first, or NULL. */
const char *syntax_absentee(struct tx *tx, const struct order *order);
/* Finds what each argument means, or refuses. */
bool syntax_resolve(struct tx *tx, struct order *order);
