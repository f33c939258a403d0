/* What the mudlib keeps beside the objects: registries, and nothing that needs saving. A feature
 * joins the game through one struct, and hears of events through its daemon. */
#pragma once

#include "base/checked.h"
#include "object/save.h"
#include "object/variable.h"
#include "server/server.h"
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
    void (*free)(struct world *world);
};

/* What the areas have made, beside blueprints and catalogs. An update replaces it whole. */
struct areas {
    struct value sources;  /* from each file to its text as it was loaded */
    struct value problems; /* what was wrong with them, a line each */
    struct dict loot_tables;
    struct dict frames; /* by the room's id */
    struct arena lasting;
};

struct game {
    const struct feature *const *features; /* up to a NULL */
    struct areas areas;
    struct dict commands;       /* by name and by alias */
    struct dict sessions;       /* by id */
    struct dict players;        /* those in memory, by lower-case name */
    struct dict fetches;        /* players being loaded, by name */
    struct dict packages;       /* of the feed, by name */
    struct dict stale;          /* sessions whose packages may have changed, by id */
    struct dict stranded_rooms; /* the images of saved rooms that the areas lack, by file */
    bool is_feeding, is_updating;
    int64_t started;      /* Unix seconds */
    struct value daemons; /* their names */
    uint64_t last_session, commands_run;
    uint128 gold_in_purses; /* true only while metrics are served */
    struct login *login;
};

/* Gives the world a game, with the features' classes and commands and as yet no areas. */
void game_define(struct world *world, const struct feature *const *features);
bool game_check(struct world *world, struct error *error);
bool game_boot(struct tx *tx);
void game_free(struct world *world);
struct game *game_of(const struct tx *tx);

/* A defined world in which nobody plays, for trying areas out. The settings are lent. */
struct world *game_new_world(const struct feature *const *features, struct settings *settings);
void game_free_world(struct world *world);

/* The rules of an object that scripts may read but not change. */
extern const struct variable_rule all_guarded[];

/* For a feature's boot: brings up its daemon, from its file if it `is_saved`. */
struct object *daemon_start(struct tx *tx, const char *name, bool is_saved);
struct object *daemon_of(const struct tx *tx, const char *name);
/* Calls the function on every daemon that has it. The events are setting_changed(key),
 * areas_updated, and with a player: player_created, player_new_day, player_leaving,
 * player_unloading, player_deleted, and at each login player_arriving, before the room is shown,
 * and player_entered, after. */
void daemons_notify(struct tx *tx, const char *event, struct value argument);
