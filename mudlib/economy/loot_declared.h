/* Turning declared entries into a table that can be rolled. */
#pragma once

#include "builder/declaration.h"
#include "economy/loot.h"

/* From the number that a thing declares as its `id` to its blueprint. */
#define NUMBER_CATALOG "numbers"

extern const struct declarer loot_declarers[];
extern const struct referent table_referent;

/* For other declarations that have entries. `near` is a word by which to find the line. */
struct value entry_id(struct value entry);
/* The blueprint that a path or a number stands for; NULL after a complaint. */
const char *resolve_id(const struct declaration *declaration, struct value id);
bool read_decimal(const struct declaration *declaration, const char *near, const char *what,
                  struct value number, int64_t *units);
bool read_entry(const struct declaration *declaration, struct value entry, struct loot_entry *out);
/* Adds a struct loot_entry for each whose weight is above 0. */
bool read_entries(const struct declaration *declaration, struct value list, struct buffer *entries);
/* With the declaration's `pity`, if it has one. NULL after a complaint. */
struct loot_table *make_table(const struct declaration *declaration, const char *name,
                              const struct buffer *entries);

/* check_fields() passes over values with no key, since a list has them. This does not. */
bool check_all_keyed(const struct declaration *declaration, const char *near, struct value fields,
                     const struct key *known);
extern const struct key pity_keys[];
bool read_pity(const struct declaration *declaration, struct value fields, struct pity *pity);
