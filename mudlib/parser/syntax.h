/* Fitting a line to a command's syntax, which command.h describes. For the dispatcher. */
#pragma once

#include "parser/dispatch.h"

/* Splits the text among the arguments of the first alternative that fits. */
bool syntax_split(struct tx *tx, const char *text, struct parsed_command *parsed);
/* The name of a <character> who has to be fetched first, or NULL. */
const char *syntax_absentee(struct tx *tx, const struct parsed_command *parsed);
/* Finds what each argument means, or refuses. */
bool syntax_resolve(struct tx *tx, struct parsed_command *parsed);

/* Lends them by name, as a script gets them. A phrase that means several things is refused. */
struct value syntax_arguments(struct tx *tx, const struct parsed_command *parsed);

/* What is wrong with a syntax that a builder wrote, or NULL. */
const char *syntax_problem(struct arena *arena, const char *syntax);
