/* Finding the things that a player means. A phrase fits a thing when each of its words is in the
 * thing's short or among its `names`. It may also be `all`, `all potions`, `3 potions`, `2.sword`
 * or `sword 2`.
 */
#pragma once

#include "object/object.h"

/* A longer phrase fits nothing. */
enum { PHRASE_LIMIT = 256 };

struct matches {
    struct object **things;
    size_t count;
    size_t spare; /* more that fit, after those, when the phrase asked for fewer */
    bool is_all;  /* the phrase asked for every one that fits */
};

/* Looks in each place's inventory in turn, up to a NULL. Players come after things, so that
 * nobody's name hides a thing; the word `player` fits them all. */
struct matches match_things(struct tx *tx, const char *typed, struct object *const *places);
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
/* How many of the words are the thing's, for a line that may have others too. */
size_t match_count_words(struct tx *tx, const char *typed, struct object *thing);
bool match_blueprint(struct tx *tx, const char *phrase, const struct blueprint *blueprint);
/* The phrase in lower case, without an article in front. */
char *match_tidy(struct tx *tx, const char *phrase);

/* Also "me", "here", any player in the game and any object's name. Refuses if there is none. */
struct object *match_for_wizard(struct tx *tx, struct object *wizard, const char *phrase);
/* Without a leading / or a closing .lua. */
const char *blueprint_name_typed(struct tx *tx, const char *typed);
/* " Did you mean '...'?", or "". */
const char *blueprint_suggestion(struct tx *tx, const char *typed);
