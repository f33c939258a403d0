/* Commands. One declaration holds a command's names, syntax, help and rank; the dispatcher checks
 * the rank and resolves the arguments, so a handler parses nothing. A verb that belongs to a place
 * or a thing is the same struct, offered through add_action().
 *
 * A syntax is words, <needed> and [optional] arguments, with " | " between alternatives. An
 * argument's name says what it is:
 *   item, thing    something that the player holds; something held or nearby
 *   loose          something in the room. These three take several words, and `all`
 *   player         somebody in the game
 *   someone        the same, or else something in the room
 *   character      anybody; the dispatcher fetches one who is away
 *   n, round       a whole number above zero
 *   currency       gold, gems and so on
 *   other...       the rest of the line
 *   other          one word */
#pragma once

#include "std/match.h"
#include "std/purse.h"
#include "std/rank.h"
#include "std/session.h"

struct order;

struct command {
    const char *name;    /* a subcommand's starts with its parent's: "raffle draw" */
    const char *aliases; /* with spaces between */
    const char *syntax, *help;
    const char *where; /* for a verb that is offered: "in the raffle shop" */
    enum rank rank;
    bool (*run)(struct tx *tx, const struct order *order);
    const struct command *const *subcommands; /* ends in NULL; in place of `run` */
};

enum { ARGUMENT_LIMIT = 4 };

struct argument {
    const char *name, *text;
    int64_t number;
    struct matches matches;
};

/* The line has been made safe as markup, so any part of it can be shown as it is. */
struct order {
    const struct command *command;
    struct session *session;
    struct object *actor, *room;
    struct object *self; /* what offered the verb, if anything did */
    struct argument arguments[ARGUMENT_LIMIT];
    size_t count;
};

/* For an argument that is not there: NULL, NULL, 0 and no matches. */
const char *order_text(const struct order *order, const char *name);
struct object *order_object(const struct order *order, const char *name);
int64_t order_number(const struct order *order, const char *name);
const struct matches *order_matches(const struct order *order, const char *name);
enum currency order_currency(const struct order *order);

/* The lists end in NULL. */
void commands_define(struct world *world, const struct command *const *commands);
void commands_offer(struct world *world, struct blueprint *blueprint,
                    const struct command *const *commands);

/* What the verb means to this player, here; failing that, what it means elsewhere. */
const struct command *command_find(struct object *actor, struct world *world, const char *verb,
                                   struct object **self);
/* The closest verb or exit that the player could use, or NULL. */
const char *command_nearest(struct tx *tx, struct object *actor, const char *typed);
/* A line for each alternative of the syntax. */
const char *command_usage(struct tx *tx, const struct command *command);
bool command_run_line(struct tx *tx, struct session *session, const char *line);

/* Reads a number above zero, or refuses with the cause. */
bool read_count(struct tx *tx, const char *text, int64_t *count);
