#include "std/command.h"

#include "base/log.h"
#include "base/words.h"
#include "std/player.h"
#include "std/room.h"
#include "std/room_frame.h"
#include "std/syntax.h"

#include <stdlib.h>
#include <string.h>

static void add_names(struct world *world, struct blueprint *blueprint,
                      const struct command *command)
{
    char *all = alloc_format("%s %s", command->name, command->aliases ? command->aliases : ""),
         *names = all;
    for (const char *name; *(name = words_next(&names));) {
        if (blueprint)
            add_action(world, blueprint, name, command);
        else
            dict_set(&world->game->commands, name, (void *)command);
    }
    free(all);
}

void commands_offer(struct world *world, struct blueprint *blueprint,
                    const struct command *const *commands)
{
    for (; *commands; commands++)
        add_names(world, blueprint, *commands);
}

void commands_define(struct world *world, const struct command *const *commands)
{
    commands_offer(world, NULL, commands);
}

static struct object *offering_in(const struct object *place, const char *verb)
{
    INVENTORY_EACH (thing, place)
        if (!thing->session && blueprint_action(thing->blueprint, verb))
            return thing;
    return NULL;
}

const struct command *command_find(struct object *actor, struct world *world, const char *verb,
                                   struct object **self)
{
    const struct command *elsewhere = dict_get(&world->verbs, verb);
    *self = NULL;
    if (elsewhere) {
        struct object *room = actor->environment;
        *self = offering_in(actor, verb);
        *self = *self                                       ? *self
                : blueprint_action(room->blueprint, verb)   ? room
                : room_company(world->tx, room)->has_things ? offering_in(room, verb)
                                                            : NULL;
    }
    if (*self)
        return blueprint_action((*self)->blueprint, verb);
    const struct command *command = dict_get(&world->game->commands, verb);
    return command ? command : elsewhere;
}

const char *command_nearest(struct tx *tx, struct object *actor, const char *typed)
{
    struct nearest nearest = {.typed = typed};
    struct world *world = tx_world(tx);
    size_t count;
    const char **exits = room_exits(tx, actor->environment, &count);
    for (size_t i = 0; i < count; i++)
        nearest_offer(&nearest, exits[i]);
    DICT_EACH (entry, &world->verbs) {
        struct object *self;
        if (command_find(actor, world, entry->key, &self)->where || self)
            nearest_offer(&nearest, entry->key);
    }
    enum rank rank = rank_of(tx, actor);
    DICT_EACH (entry, &world->game->commands)
        if (((const struct command *)entry->item)->rank <= rank && strlen(entry->key) > 2)
            nearest_offer(&nearest, entry->key);
    return nearest.best;
}

const char *command_usage(struct tx *tx, const struct command *command)
{
    struct buffer *out = tx_buffer(tx);
    for (const struct command *const *each = command->subcommands; each && *each; each++)
        buffer_add_text(out, command_usage(tx, *each));
    char *syntax = command->subcommands
                       ? NULL
                       : arena_text(tx_arena(tx), command->syntax ? command->syntax : "");
    for (char *form; (form = strsep(&syntax, "|"));)
        buffer_printf(out, "  %s%s%s\n", command->name, *form ? " " : "", words_trim(form));
    return out->data;
}

static const struct command *subcommand_of(struct tx *tx, const struct command *parent, char **rest)
{
    const char *word = words_next(rest);
    struct nearest nearest = {.typed = word};
    for (const struct command *const *each = parent->subcommands; *each; each++) {
        const char *name = strchr((*each)->name, ' ') + 1;
        if (words_equal(word, name))
            return *each;
        nearest_offer(&nearest, name);
    }
    if (nearest.best)
        refuse(tx, "There is no '%s %s'. Did you mean '%s %s'?", parent->name, word, parent->name,
               nearest.best);
    refuse(tx, "Type one of these:\n%s", command_usage(tx, parent));
    return NULL;
}

static bool dispatch(struct tx *tx, struct session *session, const char *line);

struct retry {
    uint64_t session;
    enum load_status status;
    char *name, *line;
};

static bool run_again(struct tx *tx, struct session *session, void *context)
{
    const struct retry *retry = context;
    if (retry->status == LOAD_MISSING)
        return refuse(tx, "There is no character called '%s'.", retry->name);
    if (retry->status == LOAD_DAMAGED)
        return refuse(tx, "The file %s is damaged.", player_file(tx, retry->name));
    return !session->player || dispatch(tx, session, retry->line);
}

static void absentee_fetched(struct world *world, void *context, enum load_status status)
{
    struct retry *retry = context;
    retry->status = status;
    session_resume(world, retry->session, run_again, retry);
    free(retry->name);
    free(retry->line);
    free(retry);
}

static bool fetch_and_retry(struct session *session, const char *name, const char *line)
{
    struct retry *retry = alloc(sizeof *retry);
    *retry =
        (struct retry){.session = session->id, .name = alloc_text(name), .line = alloc_text(line)};
    player_fetch(session, name, absentee_fetched, retry);
    return session_wait(session);
}

/* The one place where rank is checked. */
static bool may_use(struct tx *tx, const struct order *order, const char *line)
{
    enum rank needed = order->command->rank;
    if (needed == RANK_PLAYER || rank_of(tx, order->actor) >= needed)
        return true;
    log_warning("%s lacks the rank for: %.200s", player_name(order->actor), line);
    return refuse(tx, "'%s' is for %ss only.", order->command->name, rank_name(needed));
}

static bool parse_and_run(struct tx *tx, struct order *order, char *rest, const char *line)
{
    if (order->command->subcommands)
        order->command = subcommand_of(tx, order->command, &rest);
    if (!order->command)
        return false;
    if (!syntax_split(tx, rest, order))
        return refuse(tx, "Type it like this:\n%s", command_usage(tx, order->command));
    const char *absentee = syntax_absentee(tx, order);
    if (absentee)
        return fetch_and_retry(order->session, absentee, line);
    if (order->command->rank != RANK_PLAYER)
        ledger_note(tx, player_name(order->actor), "command", 0, line);
    return syntax_resolve(tx, order) && order->command->run(tx, order);
}

static bool carry_out(struct tx *tx, struct order *order, char *rest, const char *line)
{
    if (order->command->rank == RANK_PLAYER)
        return parse_and_run(tx, order, rest, line);
    const char *name = player_name(order->actor), *rank = rank_name(rank_of(tx, order->actor));
    bool done = parse_and_run(tx, order, rest, line) && !tx_is_doomed(tx);
    log_info("%s %s%s: %s", rank, name,
             !done                     ? " (refused)"
             : order->session->waiting ? " (under way)"
                                       : "",
             line);
    return done;
}

static bool refuse_unknown(struct tx *tx, struct object *actor, const char *verb)
{
    const char *nearest = command_nearest(tx, actor, verb);
    if (nearest)
        return refuse(tx, "There is no command '%s'. Did you mean " LINK("%s") "?", verb, nearest);
    return refuse(tx, "There is no command '%.60s'. Type " LINK("help") " for a list.", verb);
}

static bool dispatch(struct tx *tx, struct session *session, const char *line)
{
    struct order order = {
        .session = session, .actor = session->player, .room = session->player->environment};
    char *rest = words_trim(markup_escape(tx_arena(tx), line));
    if (*rest == '\'' || *rest == ':')
        rest = tx_format(tx, "%s %s", *rest == ':' ? "emote" : "say", rest + 1);
    const char *verb = words_lower(words_next(&rest)), *exit = verb;
    if (!*verb)
        return true;
    order.command = command_find(order.actor, tx_world(tx), verb, &order.self);
    bool is_elsewhere = order.command && !order.self && !dict_get(&game_of(tx)->commands, verb);
    if ((!order.command || is_elsewhere) && (room_exit(order.room, &exit) || is_direction(verb)))
        return room_walk(tx, order.actor, exit);
    if (!order.command)
        return refuse_unknown(tx, order.actor, verb);
    if (is_elsewhere)
        return order.command->where ? refuse(tx, "You can do that only %s.", order.command->where)
                                    : refuse(tx, "You cannot %s anything here.", verb);
    return may_use(tx, &order, line) && carry_out(tx, &order, rest, line);
}

/* An alias is expanded once, so none can go round in a ring. */
bool command_run_line(struct tx *tx, struct session *session, const char *line)
{
    game_of(tx)->commands_run++;
    if (!session_glance(session)->has_aliases)
        return dispatch(tx, session, line);
    struct value aliases = mapping_get(session->player->variables, "aliases");
    char *rest = arena_text(tx_arena(tx), line);
    const char *text = mapping_text(aliases, words_lower(words_next(&rest))),
               *slot = strstr(text, "$*");
    if (slot)
        line = tx_format(tx, "%.*s%s%s", (int)(slot - text), text, rest, slot + 2);
    else if (*text)
        line = tx_format(tx, "%s %s", text, rest);
    return dispatch(tx, session, line);
}
