/* What the mudlib keeps beside the objects: registries, and nothing that needs saving. A feature
 * joins the game through one struct, and hears of events through its daemon. */
#pragma once

#include "object/save.h"
#include "object/variable.h"
#include "server/settings.h"

/* Help topics by name. `greeting` is shown on connecting, and `welcome` to a new character. */
#define HELP_CATALOG "help"

struct feature {
    const struct setting *settings;
    /* Defines classes and commands, before the areas load. */
    void (*define)(struct world *world);
    /* Once the areas have loaded: whether the settings fit them. */
    bool (*check)(struct world *world, struct error *error);
    /* Restores what it has saved. A refusal stops the server from starting. */
    bool (*boot)(struct tx *tx);
};

struct game {
    struct dict commands;    /* by name and by alias */
    struct dict sessions;    /* by id */
    struct dict players;     /* those in memory, by lower-case name */
    struct dict fetches;     /* players being loaded, by name */
    struct dict loot_tables; /* by name */
    struct dict packages;    /* of the feed, by name */
    struct dict stale;       /* sessions whose packages may have changed, by id */
    bool is_feeding;
    int64_t started;      /* Unix seconds */
    struct value daemons; /* their names */
    struct arena lasting; /* freed with the game */
    uint64_t last_session;
    struct login *login;
};

struct game *game_new(void);
void game_free(struct game *game);
struct game *game_of(const struct tx *tx);

/* The rules of an object that scripts may read but not change. */
extern const struct variable_rule all_guarded[];

/* For a feature's boot: brings up its daemon, from its file if it `is_saved`. */
struct object *daemon_start(struct tx *tx, const char *name, bool is_saved);
struct object *daemon_of(const struct tx *tx, const char *name);
/* Calls the function on every daemon that has it. The events are setting_changed(key), and with a
 * player: player_new_day, player_leaving, and at each login player_arriving, before the room is
 * shown, and player_entered, after. */
void daemons_notify(struct tx *tx, const char *event, struct value argument);

/* Books a movement of something of value in the journal, with the change itself. */
void ledger_note(struct tx *tx, const char *who, const char *what, int64_t amount,
                 const char *reason);
