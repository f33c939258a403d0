/* Declarations, such as `room { ... }`, as the loader and the features that register them see them.
 * Every file is run, and what it declares is collected. Then all of it is checked and installed, so
 * files may come in any order: first what `is_first`, then blueprints, then the rest in the order
 * of the features, and last the references between them. */
#pragma once

#include "builder/builder.h"

struct loader;
struct source;

/* A kind of table that a builder writes, other than a blueprint's: a class, to the language server.
 */
struct form {
    const char *name;
    const struct key *keys;
    const char *includes; /* other forms, whose keys it may have too */
    const char *base;     /* set only by forms_of_bases() */
    const char *items;    /* the type of its values that have no key */
};

#define REFERENTS(...) ((const struct referent *const[]){__VA_ARGS__, NULL})

struct constant {
    const char *name;
    struct value value;
    const char *help;
};

struct declarer {
    const char *name;
    const char
        *parameters; /* as a script function's: a table, or a name and then a table or a text */
    const char *help;
    const char *type; /* of its table, for the annotations */
    const struct form *forms;
    const struct constant *constants;
    /* What it makes, for the keys and settings that bases declare to refer to; up to a NULL. */
    const struct referent *const *referents;
    /* If it makes the file's own blueprint: the parent, where `inherit` names none. */
    const char *base;
    /* If no two may have one name, and loader_find() is to know them: "loot table". */
    const char *unique_noun;
    bool is_first;
    /* Runs even if nothing is declared: after what `is_first`, and before blueprints. So it can
     * read `game { }`, or do without, and call loader_use(). */
    void (*begin)(struct loader *loader);
    /* Each gives false after a complaint. Preparing changes nothing in the world, and a failure
     * spoils the file. Others may have built on that, so all but blueprints are then prepared
     * again. */
    bool (*prepare)(struct declaration *declaration);
    bool (*install)(struct declaration *declaration);
    void (*finish)(struct loader *loader);
};

enum load_progress { WAITING, UNDER_WAY, INSTALLED, FAILED };

struct declaration {
    struct source *source;
    const struct declarer *declarer;
    const char *name; /* the one that it was given, or else the file's base name */
    struct value fields;
    int line;
    enum load_progress progress;
    void *made; /* whatever preparing made of it */
    struct blueprint *parent, *blueprint;
    struct value properties; /* that the blueprint is to have */
    int repeats;             /* how many earlier entries have the word that a complaint is near */
    const char *culprit;     /* if set, complaints are near this word, whatever they name */
    const char *subject;     /* if set, complaints say that they are about this entry */
    struct declaration *next;
};

struct source {
    struct loader *loader;
    const char *file, *name; /* "village/square.lua" and "village/square" */
    const char *text;
    struct value content; /* as builder_read_file() gives it */
    enum load_progress running;
    struct source *needs, *needed_by; /* while a `require` holds it up; and the other way */
    struct declaration *declarations, *blueprint;
    bool is_spoiled;
    bool is_lib; /* then `file` starts with LIB_PREFIX */
};

struct loader {
    struct world *world;
    struct findings *findings;
    struct arena arena;
    struct value held;
    struct dict sources; /* by name */
    const struct declaration *game;
    struct dict unique;    /* declarations, by declarer and name */
    struct value prepared; /* a mapping for the preparers' notes, which each new try empties */
    struct value heirs;    /* by base: the files that have passed its checks */
    int depth;             /* of a preparation that needs another */
    bool is_past_first;    /* what `is_first` has been installed */
    bool is_alone;         /* one file is being read by itself, so what it names need not exist */
};

/* From a room's name to a mapping with those of the rooms that a key `joins` it to. */
#define JOINED_CATALOG "joined"

extern const struct key no_keys[];

struct world *declared_in(const struct declaration *declaration);
struct declaration *loader_find(struct loader *loader, const char *declarer, const char *name);
/* The areas' file of that name, such as "dip/stand", or else the lib's, which is run if it has not
 * been; NULL if there is neither. Its declarations are installed with all the others, so ask no
 * later than a declarer's `begin`, or while a blueprint is being made. */
struct source *loader_use(struct loader *loader, const char *name);
/* Until the loading ends. */
struct value loader_hold_take(struct loader *loader, struct value value);

/* Records a problem at the line where `word` stands in the declaration, or at its start if `word`
 * is NULL. Returns false. */
bool complain(const struct declaration *declaration, const char *word, const char *format, ...)
    PRINTF_LIKE(3);
bool complain_of_key(const struct declaration *declaration, const char *key, const char *nearest);
/* Complains of the first key that is not among the known ones. */
bool check_fields(const struct declaration *declaration, struct value fields,
                  const struct key *known);
/* The same, and of one that is missing or has the wrong shape. */
bool check_shapes(const struct declaration *declaration, struct value fields,
                  const struct key *known);
/* Complains if there is no such thing. */
void check_reference(const struct declaration *declaration, const struct referent *referent,
                     const char *name);
bool add_to_catalog_take(const struct declaration *declaration, const char *catalog_name,
                         struct value value);

/* For a declarer that makes further blueprints: works out `properties` from the keys that suit its
 * `parent`, and later makes the blueprint of them. `own_keys` are passed over, and may be NULL. */
bool read_properties(struct declaration *declaration, const struct key *own_keys);
void define_blueprint(struct declaration *declaration, const char *name);
/* Declared here, or else inherited. */
struct value declared_value(const struct declaration *declaration, const char *key);

/* For a walk over a file's code: past a whole comment or string, or else one byte. */
const char *source_after_piece(struct arena *arena, const char *at);

/* An item of a list that may have keys too. */
struct value list_item(struct value list, size_t index);
