#pragma once

#ifndef LAYER_BUILDER
#error "private to the builder"
#endif

#include "builder/declaration.h"

extern const struct script_function builder_functions[];
extern const struct key blueprint_keys[];

/* Each feature's, in order. */
#define DECLARERS_EACH(declarer, world)                                                            \
    LIST_EACH (declarer##_of, (world)->game->features)                                             \
        for (const struct declarer *declarer = (*declarer##_of)->declarers;                        \
             declarer && declarer->name; declarer++)

bool install_game(struct declaration *declaration);
void check_game(struct loader *loader);
/* What one key refers to. The key may be NULL, and the value NIL. */
void check_key(const struct declaration *declaration, const struct key *key, struct value value);

void offer_declarers(struct world *world);
bool install_blueprint(struct declaration *declaration);
/* Exits and the like. A blueprint with a bad one is still usable. */
void check_references(const struct declaration *declaration);
