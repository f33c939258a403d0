/* The one ladder of tiers. A thing's `rarity` scales its power and its worth, so those are always
 * read through here. */
#pragma once

#include "object/object.h"

enum rarity { COMMON, UNCOMMON, RARE, EPIC, LEGENDARY, RARITIES };

const char *rarity_name(enum rarity rarity);
bool rarity_parse(const char *text, enum rarity *rarity);
enum rarity rarity_of(const struct object *thing);
/* In its colour and with its word: "a sword [rare]". A common thing's name stays as it is. */
const char *rarity_mark(struct tx *tx, const char *tier, const char *name);

/* A number such as "damage" or "worth", as the rarity makes it; never below 0. */
int64_t figure_of(const struct object *thing, const char *figure);
int64_t blueprint_figure(const struct blueprint *blueprint, const char *figure);
