/* What a game must have for a feature or a command to be part of it. One that is absent is in no
 * list and takes no verb. Its listeners still run, so those that speak must ask here first. */
#pragma once

#include "object/object.h"

struct feature;
struct setting;

/* Any one member meets it. Lists have spaces between their words. */
struct need {
    /* In the areas: */
    const char *base;    /* a blueprint that inherits this */
    const char *keys;    /* a blueprint with one of these set */
    const char *catalog; /* anything in this */
    /* If set, the areas are judged by this alone. It is asked once after each loading. */
    bool (*is_used)(const struct world *world);

    /* Or for one player, so that nobody is left with what they cannot use: a thing that they carry
     * has one of the `keys`, or */
    const char *variables; /* they have one of these set */
    bool (*is_kept)(struct tx *tx, const struct object *player);
    struct value script; /* a function of the areas says so */
};

/* Asking changes nothing, and a function that fails says no. */
bool script_says_so(struct tx *tx, struct value function, const struct object *player);

/* NULL is always met. */
bool game_uses(const struct world *world, const struct need *need);
bool need_is_met(struct tx *tx, const struct need *need, const struct object *player);
/* Whether the areas have a blueprint that inherits `base`, and none of whose parents is `except`,
 * with one of the `keys` set. Each may be NULL. */
bool areas_have(const struct world *world, const char *base, const char *except, const char *keys);

/* Whether the player has the command under that verb, rank aside. */
bool command_is_present(struct tx *tx, const struct command *command, const char *verb,
                        const struct object *player);
bool setting_is_present(const struct world *world, const struct setting *setting);

/* For game_define(), and for when the areas have loaded: forgets the verbs of unused bases. */
void needs_define(struct world *world, const struct feature *feature);
void needs_settle(struct world *world);
