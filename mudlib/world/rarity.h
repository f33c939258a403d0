/* The game's ladder of tiers. A thing's `rarity` scales its power and its worth, so those are
 * always read through here. A thing with none, or with one that the game has dropped, is of the
 * lowest. */
#pragma once

#include "builder/declaration.h"

/* A tier is its place on the ladder. */
enum { LOWEST_RARITY = 0, NO_RARITY = -1 };

const char *rarity_name(const struct world *world, int rarity);
/* NO_RARITY if there is none of that name. */
int rarity_find(const struct world *world, const char *name);
int rarity_count(const struct world *world);
/* "common, rare or epic". */
const char *rarity_list(struct arena *arena, const struct world *world, const char *conjunction);
int rarity_of(const struct object *thing);
/* In its colour and with its word: "a sword [rare]". The lowest leaves the name as it is. */
const char *rarity_mark(struct tx *tx, const char *tier, const char *name);

/* A number such as "damage" or "worth", as the rarity makes it; never below 0. */
int64_t figure_of(const struct object *thing, const char *figure);
int64_t blueprint_figure(const struct blueprint *blueprint, const char *figure);

/* The ladder that holds unless `game { }` has another; and that key's parts. */
void rarities_define(struct world *world);
bool rarities_read(const struct declaration *declaration, struct value list, struct value unused);
void rarities_install(const struct declaration *declaration, struct value list);
extern const struct key rarity_keys[];
