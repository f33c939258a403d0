/* The keys that declarations take, and the vocabulary's constants. The loader checks against these
 * tables and the annotations are written from them, so an editor and the game agree. */
#pragma once

#include "private.h"

enum shape {
    UNSHAPED, /* its reader checks it */
    TEXT,
    PROSE,
    PROSE_OR_HOOK,
    COUNT,
    FLAG,
    HOOK,
    CURRENCY,
    SLOT,
    TIER,
    SPAN,
    VERB,
    RIGHT,
    LIST,
    TEXTS,
    TEXTS_BY_NAME,
    PROSE_BY_NAME,
    ACTIONS,
    VARIABLES,
    HOOKS
};

/* Types are written as the Lua language server reads them. */
struct key {
    const char *name;
    enum shape shape;
    bool is_required;
    const char *type; /* where the shape does not say it all, as of a hook */
    const char *help;
};

/* A kind of table that a builder writes: a class, to the language server. */
struct form {
    const char *name;
    const struct key *keys;
    const char *includes; /* other forms, whose keys it may have too */
    const char *only_for; /* of a blueprint's keys: the class that it must inherit, if any */
    const char *items;    /* the type of its values that have no key */
};

struct constant {
    const char *name;
    struct value value;
    const char *help;
};

#define MODIFIER "globalItemWeightModifier"

/* Each list ends in a zeroed entry. */
extern const struct form blueprint_forms[], other_forms[];
extern const struct key table_keys[], entry_keys[], quantity_keys[], pity_keys[], machine_keys[],
    no_keys[], set_keys[], bonus_keys[], quest_keys[], step_keys[], raffle_keys[], offer_keys[];
extern const struct constant constants[];

const char *key_type(const struct key *key);
/* The type of the table that one of `declarations` takes. */
const char *declared_type(const struct script_function *declaration);
/* Complains of the first key that is not among the known ones. */
bool check_fields(const struct declaration *declaration, struct value fields,
                  const struct key *known);
