/* ignore and unignore. */
#include "base/words.h"
#include "core/player.h"
#include "object/variable.h"
#include "parser/dispatch.h"
#include "world/speech.h"
#include "world/thing.h"

enum { IGNORE_LIMIT = 100 };

static bool ignore_run(struct tx *tx, const struct parsed_command *parsed)
{
    struct var ignored = var_of(parsed->actor, "ignored");
    struct object *other = parsed_object(parsed, "character");
    if (!other) {
        struct buffer *names = tx_buffer(tx);
        MAPPING_EACH (pair, var_get(ignored))
            buffer_printf(names, "%s%s", names->length ? ", " : "",
                          player_display_name(tx, value_as_text(pair->key)));
        tell(tx, parsed->actor, "You are ignoring %s.", names->length ? names->data : "nobody");
        return true;
    }
    if (other == parsed->actor)
        return refuse(tx, "You would only hear about it from somebody else.");
    if (rank_of(tx, other) != RANK_PLAYER)
        return refuse(tx, "%s is one of the staff, who cannot be ignored.", thing_short(tx, other));
    if (mapping_count(var_get(ignored)) >= IGNORE_LIMIT)
        return refuse(tx, "That is too many: the limit is %d.", IGNORE_LIMIT);
    field_set_int(tx, ignored, player_name(other), 1);
    tell(tx, parsed->actor, "You now ignore %s. 'unignore %s' undoes that.", thing_short(tx, other),
         player_name(other));
    return true;
}

static bool unignore_run(struct tx *tx, const struct parsed_command *parsed)
{
    struct var ignored = var_of(parsed->actor, "ignored");
    const char *name = words_lower(arena_text(tx_arena(tx), parsed_text(parsed, "name")));
    if (!field_int(ignored, name))
        return refuse(tx, "You are not ignoring '%s'.", name);
    field_set_take(tx, ignored, name, NIL);
    tell(tx, parsed->actor, "You no longer ignore %s.", player_display_name(tx, name));
    return true;
}

const struct command cmd_ignore = {
    .name = "ignore",
    .syntax = "[character]",
    .help = "Stop hearing somebody's says, emotes, tells and chat, and refuse their gifts; or list "
            "whom you ignore. The staff are always heard.",
    .run = ignore_run,
};

const struct command cmd_unignore = {
    .name = "unignore", .syntax = "<name>", .help = "Hear somebody again.", .run = unignore_run};
