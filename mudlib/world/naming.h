/* The words that a thing answers to, and how well a phrase fits them. */
#pragma once

#include "world/phrase.h"

/* The tier is listed with a thing, and tells a rare sword from a plain one. */
struct naming {
    const char *short_name;
    struct value names, tier;
    bool is_player;
    const char *words, *head, *plurals; /* worked out when first needed */
    uint8_t fits[LEXICON_SIZE + 1];     /* by slot: an enum fit, plus 1 */
};

struct naming naming_of(struct tx *tx, struct object *thing);
struct naming naming_of_blueprint(struct tx *tx, const struct blueprint *blueprint);
bool naming_equal(const struct naming *a, const struct naming *b);

/* How well a phrase fits "a ship in a bottle". */
enum fit {
    FIT_NONE,
    FIT_TAIL,   /* "bottle" */
    FIT_PLURAL, /* "ships" */
    FIT_NAME,   /* "ship", "ship in bottle" */
};

enum fit naming_fit(struct tx *tx, struct naming *naming, const struct phrase *phrase);
/* How many of the words are the thing's, for a line that may have others too. */
size_t naming_count_words(struct tx *tx, struct naming *naming, const struct phrase *phrase);
