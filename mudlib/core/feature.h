/* The one way to join the game. A feature declares what it adds, and is listed in cli/master.c;
 * docs/extending.md shows how. Every member may be left out, and each list ends in a zeroed entry.
 */
#pragma once

#include "core/command.h"
#include "core/key.h"
#include "core/need.h"
#include "script/script.h"
#include "server/settings.h"

struct declarer;
struct form;
struct listener;
struct event;

struct feature {
    /* Without it the game has none of its commands or settings. A base's verbs need no such word:
     * they are there if the areas inherit the base. */
    const struct need *needs;
    const struct setting *settings;
    /* One whose name is taken adds its keys, variables, functions and verbs to that base. */
    const struct blueprint_class *const *classes;
    const struct command *const *commands;
    const struct event *const *events; /* that it raises */
    const struct listener *listeners;
    const struct script_function *functions; /* that scripts may call */
    const struct key *game_keys;             /* that it adds to `game { }` */
    const struct declarer *declarers;
    const struct form *forms; /* of tables that its keys take */
    /* Whatever else must be there before the areas load. */
    void (*define)(struct world *world);
    /* Once the areas have loaded: whether the settings fit them. */
    bool (*check)(struct world *world, struct error *error);
    /* Restores what it has saved. A refusal stops the server from starting. */
    bool (*boot)(struct tx *tx);
    void (*free)(struct world *world);
};

#define CLASSES(...) ((const struct blueprint_class *const[]){__VA_ARGS__, NULL})
#define COMMANDS(...) ((const struct command *const[]){__VA_ARGS__, NULL})
#define EVENTS(...) ((const struct event *const[]){__VA_ARGS__, NULL})

/* Through a list of pointers, which may itself be NULL. */
#define LIST_EACH(item, list) for (__typeof__(&*(list)) item = (list); item && *item; item++)

/* Settings, ranks and the calendar. It comes before all others. */
extern const struct feature core_feature;
