#include "cmds/cmds.h"

#include "std/command.h"

extern const struct command cmd_colour, cmd_drink, cmd_drop, cmd_get, cmd_give, cmd_go, cmd_help,
    cmd_inventory, cmd_look, cmd_odds, cmd_proof, cmd_quit, cmd_read, cmd_say, cmd_score, cmd_tell,
    cmd_tickets, cmd_who;
extern const struct command cmd_callouts, cmd_clone, cmd_config, cmd_demote, cmd_dest, cmd_goto,
    cmd_grant, cmd_newday, cmd_promote, cmd_raffle, cmd_shutdown, cmd_stat;

/* `help` lists them in this order, and of two that are equally near a typo, the first is meant. */
static const struct command *const commands[] = {
    &cmd_look,      &cmd_go,       &cmd_read, &cmd_say,   &cmd_tell,   &cmd_who,     &cmd_score,
    &cmd_inventory, &cmd_get,      &cmd_drop, &cmd_give,  &cmd_drink,  &cmd_tickets, &cmd_odds,
    &cmd_proof,     &cmd_colour,   &cmd_help, &cmd_quit,  &cmd_raffle, &cmd_grant,   &cmd_config,
    &cmd_callouts,  &cmd_newday,   &cmd_goto, &cmd_clone, &cmd_dest,   &cmd_stat,    &cmd_promote,
    &cmd_demote,    &cmd_shutdown, NULL,
};

static void define(struct world *world)
{
    commands_define(world, commands);
}

const struct feature cmds_feature = {.define = define};
