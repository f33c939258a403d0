/* What a new character may be called. One who already has such a name keeps it. */
#include "login/private.h"

#include "base/words.h"
#include "world/match.h"
#include "world/thing.h"

static const char *const ranks = "admin, administrator, builder, guest, immortal, moderator, "
                                 "operator, player, root, staff, sysop, system, wizard";

static const char *const pronouns =
    "an, another, any, anybody, anyone, anything, both, each, everybody, everyone, he, her, here, "
    "hers, herself, him, himself, his, it, its, itself, mine, my, myself, nobody, none, noone, "
    "nothing, our, ours, ourselves, self, she, some, somebody, someone, something, that, the, "
    "their, theirs, them, themselves, there, these, they, this, those, us, we, what, who, you, "
    "your, yours, yourself, yourselves";

bool name_check_new(struct tx *tx, const char *name)
{
    const char *shown = player_display_name(tx, name);
    if (words_listed(ranks, name))
        return refuse(tx, "%s would pass for a rank, so it cannot be a name.", shown);
    if (words_listed(pronouns, name))
        return refuse(tx, "%s would muddle every sentence, so it cannot be a name.", shown);
    DICT_EACH (entry, &tx_world(tx)->blueprints)
        if (is_person(entry->item) && match_blueprint(tx, name, entry->item))
            return refuse(tx,
                          "One of the people who live here answers to %s, so it cannot be a name.",
                          shown);
    return true;
}
