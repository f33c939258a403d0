#include "parser/phrasal.h"

#include "base/words.h"
#include "core/game.h"
#include "parser/takers.h"
#include "text/markup.h"

#include <string.h>

static const struct {
    const char *verb, *particle, *plain; /* without a particle, it is a synonym */
} phrasals[] = {
    {"pick", "up", "get"},     {"take", "out", "get"},    {"put", "down", "drop"},
    {"set", "down", "drop"},   {"put", "on", "wear"},     {"take", "off", "remove"},
    {"put", "out", "douse"},   {"blow", "out", "douse"},  {"speak", "to", "talk"},
    {"speak", "with", "talk"}, {"speak", NULL, "talk"},   {"pick", NULL, "get"},
    {"grab", NULL, "get"},     {"inspect", NULL, "look"}, {"purchase", NULL, "buy"},
    {"pay", NULL, "give"},     {"feed", NULL, "give"},    {"hand", NULL, "give"},
    {"enter", NULL, "go"},     {"board", NULL, "go"},
};

/* "up knife" and "knife up" give "knife", and "knife up from sack" gives "knife from sack". */
static const char *without_particle(struct tx *tx, const char *rest, const char *particle)
{
    const char *spaced = tx_format(tx, " %s ", rest),
               *at = strcasestr(spaced, tx_format(tx, " %s ", particle));
    if (!at)
        return NULL;
    const char *after = at + 1 + strlen(particle);
    if (words_start_with(after, " of ") && at != spaced)
        return tx_format(tx, "%.*s from%s", (int)(at - spaced), spaced, after + strlen(" of"));
    if (at == spaced || !after[1] || words_start_with(after, " from "))
        return tx_format(tx, "%.*s%s", (int)(at - spaced), spaced, after);
    /* The first was part of the name, as in 'put hat on a stick on'. */
    size_t length = strlen(spaced) - strlen(particle) - 2;
    return spaced[length] == ' ' && words_start_with(spaced + length + 1, particle)
               ? arena_copy(tx_arena(tx), spaced, length)
               : NULL;
}

static bool is_an_areas_verb(struct tx *tx, const char *verb)
{
    return dict_get(&tx_world(tx)->verbs, verb) || dict_get(&game_of(tx)->areas.commands, verb);
}

const char *phrasal_plain(struct tx *tx, struct object *actor, const char *verb, const char *rest)
{
    for (size_t i = 0; i < COUNT_OF(phrasals); i++) {
        if (strcmp(verb, phrasals[i].verb) != 0)
            continue;
        const char *others = NULL;
        if (phrasals[i].particle)
            others = without_particle(tx, rest, phrasals[i].particle);
        else if (*rest && !is_an_areas_verb(tx, verb))
            others = tx_format(tx, " %s", rest);
        if (others && takers_of(tx, actor, phrasals[i].plain, "").count)
            return tx_format(tx, "%s%s", phrasals[i].plain, markup_strip(tx_arena(tx), others));
    }
    return NULL;
}
