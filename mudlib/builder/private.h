/* Loading goes in two steps. Every file is run, and what it declares is collected; then the
 * declarations are checked against each other and installed. So files may come in any order. */
#pragma once
#ifndef LAYER_BUILDER
#error "private to the builder"
#endif

#include "builder/builder.h"
#include "script/script.h"

/* An action's function is kept among the properties, under a name that no variable can have. */
#define ACTION_PREFIX "action:"

enum declaration_kind {
    DECLARE_ROOM,
    DECLARE_THING,
    DECLARE_MONSTER,
    DECLARE_PRIZE,
    DECLARE_QUEST,
    DECLARE_TABLE,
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
    struct dict sources; /* by name */
    struct dict tables;  /* their declarations, by name */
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
/* Complains of the first key that is not among the known ones, which end in NULL. */
bool check_keys(const struct declaration *declaration, struct value fields,
                const char *const *known);
bool complain_of_key(const struct declaration *declaration, const char *key, const char *nearest);

/* Joins the lines of a paragraph, so that the screen can wrap it. A blank line parts paragraphs,
 * and a line that is indented more than the rest stays a line of its own. */
const char *reflow(struct arena *arena, const char *text);

bool install_blueprint(struct declaration *declaration);
bool add_to_catalog_take(const struct declaration *declaration, const char *catalog_name,
                         struct value value);
bool install_quest(const struct declaration *declaration);
bool install_table(struct declaration *declaration);
/* The keys that suit a blueprint with this parent, as its properties; NIL after a complaint. */
struct value properties_from(const struct declaration *declaration, const struct blueprint *parent);
/* Exits and the like. A blueprint with a bad one is still usable. */
void check_references(const struct declaration *declaration);
void check_reach(struct loader *loader);
