/* Every kind of table that a builder writes, gathered from the features, for the annotations and
 * the manual. */
#pragma once

#include "builder/declaration.h"

struct forms {
    struct form *items;
    size_t count;
};

/* One for each base that has keys, named for the end of its path; `base` is then that path. */
struct forms forms_of_bases(struct arena *arena, const struct world *world);
struct form form_of_game(struct arena *arena, const struct world *world);
struct forms forms_of_others(struct arena *arena, const struct world *world);

/* As the Lua language server reads it. */
const char *key_type(struct arena *arena, const struct key *key);

#define PARAMETERS_EACH(parameter, signature)                                                      \
    for (const struct script_parameter *parameter = (signature).parameters;                        \
         parameter < (signature).parameters + (signature).count; parameter++)
