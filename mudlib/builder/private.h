/* Loading goes in two steps. Every file is run, and what it declares is collected; then the
 * declarations are checked against each other and installed. So files may come in any order. */
#pragma once
#ifndef LAYER_BUILDER
#error "private to the builder"
#endif

#include "builder/builder.h"
#include "loot/loot.h"
#include "script/script.h"

/* An action's function is kept among the properties, under a name that no variable can have. */
#define ACTION_PREFIX "action:"

/* From the number that a thing declares as its `id` to its blueprint. */
#define NUMBER_CATALOG "numbers"

enum declaration_kind {
    DECLARE_ROOM,
    DECLARE_THING,
    DECLARE_MONSTER,
    DECLARE_PRIZE, /* up to here, the file's own blueprint */
    DECLARE_QUEST,
    DECLARE_TABLE,
    DECLARE_MACHINE,
    DECLARE_GLOBALS,
    DECLARE_SET,
    DECLARE_RAFFLE,
    DECLARE_HELP
};

enum progress { WAITING, UNDER_WAY, INSTALLED, FAILED };

struct declaration {
    struct source *source;
    enum declaration_kind kind;
    const char *name;
    struct value fields;
    int line;
    enum progress progress;
    struct loot_table *table; /* of a table or a machine, once made */
    const char *machine;      /* the name that a machine's blueprint is to have */
    struct value properties;  /* and what it is to hold */
    int repeats;              /* how many earlier entries have the word that a complaint is near */
    const char *culprit;      /* if set, complaints are near this word, whatever they name */
    struct declaration *next;
};

struct source {
    struct loader *loader;
    const char *file, *name; /* "village/square.lua" and "village/square" */
    const char *text;
    struct declaration *declarations, *blueprint;
    bool is_spoiled;
};

struct loader {
    struct world *world;
    struct findings *findings;
    struct arena arena;
    struct value held;
    struct dict sources;  /* by name */
    struct dict tables;   /* their declarations, by name */
    struct dict machines; /* their declarations, by blueprint name */
    struct value globals; /* the items for every machine */
    int table_depth;
    bool is_alone; /* one file is being read for its odds, so its ids need not exist */
};

extern const struct script_function declarations[], vocabulary[], game_vocabulary[];

/* The sandbox has checked each argument's type. One that was left out is NULL, or "". */
struct object *object_arg(const struct script_call *call, size_t index);
const char *text_arg(const struct script_call *call, size_t index);
const char *prose_arg(const struct script_call *call, size_t index);
/* NULL, and a fault, if it is some other object. */
struct object *player_arg(const struct script_call *call, size_t index);
/* Sets the call's result, and returns true. */
bool give_take(struct script_call *call, struct value result);

/* Records a problem at the line where `word` stands in the declaration, or at its start if `word`
 * is NULL. Returns false. */
bool complain(const struct declaration *declaration, const char *word, const char *format, ...)
    PRINTF_LIKE(3);
bool complain_of_key(const struct declaration *declaration, const char *key, const char *nearest);

/* Joins the lines of a paragraph, so that the screen can wrap it. A blank line parts paragraphs,
 * and a line that is indented more than the rest stays a line of its own. */
const char *reflow(struct arena *arena, const char *text);

bool install_blueprint(struct declaration *declaration);
bool add_to_catalog_take(const struct declaration *declaration, const char *catalog_name,
                         struct value value);
bool install_quest(const struct declaration *declaration);
/* The keys that suit a blueprint with this parent, as its properties; NIL after a complaint. */
struct value properties_from(const struct declaration *declaration, const struct blueprint *parent);
/* Exits and the like. A blueprint with a bad one is still usable. */
void check_references(const struct declaration *declaration);
/* A thing is ammunition because some weapon says so. */
void mark_ammunition(const struct declaration *declaration);
void check_reach(struct loader *loader);

void add_actions(struct world *world, struct blueprint *blueprint, struct value actions);
bool install_set(const struct declaration *declaration);

/* Tables, globals and machines. A fault in one spoils its file, and none of the file's is
 * installed. */
void install_chance(struct loader *loader);
/* Its steps. Preparing changes nothing in the world, and all globals come before any machine. */
bool prepare_table(struct declaration *declaration);
bool prepare_globals(struct declaration *declaration);
bool prepare_machine(struct declaration *declaration);
void define_machine(const struct declaration *declaration);

/* What tables and machines share. `near` is a word by which to find the line. */
struct value list_item(struct value list, size_t index);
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
