#include "moderation/private.h"

#include "base/words.h"
#include "std/speech.h"
#include "text/duration.h"

#include <ctype.h>
#include <string.h>

bool check_outranks(struct tx *tx, const struct order *order, const char *name)
{
    enum rank rank = rank_of_name(tx, name);
    return rank < rank_of(tx, order->actor) ||
           refuse(tx, "%s has the rank of %s, and you can '%s' only those below you.",
                  player_display_name(tx, name), rank_name(rank), order->command->name);
}

void expel(struct tx *tx, struct object *player, const char *why)
{
    tell(tx, player, "%s", why);
    player_leave(tx, player);
}

bool sentence_read(struct tx *tx, const char *text, struct sentence *sentence)
{
    char *rest = arena_text(tx_arena(tx), text ? text : "");
    rest += words_start_with(rest, "for ") && isdigit((unsigned char)rest[4]) ? 4 : 0;
    int64_t seconds = 0;
    struct error error;
    if (isdigit((unsigned char)*rest) && !duration_parse(words_next(&rest), &seconds, &error))
        return refuse_because(tx, "Not done", &error);
    *sentence = (struct sentence){seconds ? tx_now(tx) + seconds : FOR_EVER, rest};
    return true;
}

const char *sentence_text(struct tx *tx, struct sentence sentence)
{
    /* The caller adds a full stop. */
    size_t length = strlen(sentence.reason);
    while (length && sentence.reason[length - 1] == '.')
        length--;
    return tx_format(
        tx, "%s%s%s%.*s", sentence.until == FOR_EVER ? "" : " for ",
        sentence.until == FOR_EVER ? "" : duration_brief(tx_arena(tx), sentence.until - tx_now(tx)),
        length ? ": " : "", (int)length, sentence.reason);
}

static const struct variable_rule rules[] = {{"*", VARIABLE_SECRET}, {0}};
static const struct blueprint_class daemon_class = {.name = DAEMON, .variables = rules};

static void define(struct world *world)
{
    static const struct command *const commands[] = {&cmd_kick,  &cmd_mute,   &cmd_unmute, &cmd_ban,
                                                     &cmd_unban, &cmd_delete, NULL};
    blueprint_define_class(world, &daemon_class);
    commands_define(world, commands);
}

static bool boot(struct tx *tx)
{
    return daemon_start(tx, DAEMON, true) != NULL;
}

const struct feature moderation_feature = {.define = define, .boot = boot};
