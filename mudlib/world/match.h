/* Finding the things that a player means. A phrase fits a thing when each of its words is in the
 * thing's short or among its `names`. It may also be `all`, `potions`, `all potions`, `3 potions`,
 * `2.sword`, `sword 2` or `second sword`; or `hat and coat`, or `all but hat`; or `it`. */
#pragma once

#include "world/naming.h"

struct matches {
    struct object **things;
    size_t count;
    size_t spare; /* more that fit, after those, when the phrase asked for fewer */
    bool is_all;  /* the phrase asked for every one that fits */
};

/* Looks in each place's inventory in turn, up to a NULL. Players come after things, so that
 * nobody's name hides a thing; the word `player` fits them all. */
struct matches match_things(struct tx *tx, const char *typed, struct object *const *places);
/* The same in two steps, for trying several phrases: each thing is described once at most. Nothing
 * may change between them. A phrase that leaves a choice passes over `other_than`, if it is set. */
struct scope *match_scope(struct tx *tx, struct object *const *places);
struct matches match_in(struct tx *tx, struct scope *scope, const char *typed,
                        const struct object *other_than);
/* For a verb that picks the most apt: what match_things() gives, and then the others that fit,
 * unless a number has singled one out. */
struct matches match_choices(struct tx *tx, const char *typed, struct object *const *places);
/* From the next command on, these are `it` or `them`; and a person is `him` or `her`. */
void match_remember(struct tx *tx, struct matches named);
void match_remember_one(struct tx *tx, struct object *thing);
/* Everything in the place, in order. */
struct matches match_everything(struct tx *tx, const struct object *place);
struct matches match_all_that(struct tx *tx, const struct object *place,
                              bool (*is_meant)(const struct object *thing));
/* Of `all` or `3 potions`, keeps those that a verb can mean, in place. One that was singled out
 * stays. */
struct matches match_narrow(struct matches matches, bool (*is_meant)(const struct object *thing));
/* The one thing of a kind in the room that fits the phrase, which may be NULL; or it refuses. */
struct object *match_one(struct tx *tx, struct object *room, const char *phrase,
                         bool (*is_of_kind)(const struct object *thing), const char *kind);
bool match_thing(struct tx *tx, const char *phrase, struct object *thing);
bool match_blueprint(struct tx *tx, const char *phrase, const struct blueprint *blueprint);
/* The phrase in lower case, without an article in front. */
char *match_tidy(struct tx *tx, const char *phrase);

/* Also "me", "here", any player in the game and any object's name. Refuses if there is none. */
struct object *match_for_wizard(struct tx *tx, struct object *wizard, const char *phrase);
/* Without a leading / or a closing .lua. */
const char *blueprint_name_typed(struct tx *tx, const char *typed);
/* " Did you mean '...'?", or "". */
const char *blueprint_suggestion(struct tx *tx, const char *typed);
