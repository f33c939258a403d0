/* Declaring rooms and things: their keys, and what is checked once all of them are there. */
#pragma once

#include "builder/declaration.h"

extern const struct referent thing_referent, room_referent;
extern const struct blueprint_class room_words, thing_words, room_keys, thing_keys;
extern const struct declarer world_declarers[];

/* The parts of the key `exits`. */
extern const struct shape exits_shape;
extern const struct form exit_forms[];
bool read_exits(const struct declaration *declaration, struct value exits, struct value properties);
void check_exits(const struct declaration *declaration, struct value exits);

/* Finds the rooms that no player can walk to. */
void check_reach(struct loader *loader);
/* Finds the things that scripts name outright, and that do not exist. */
void check_cloning(struct loader *loader);
