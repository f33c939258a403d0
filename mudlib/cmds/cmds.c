#include "cmds/cmds.h"

#include "std/command.h"

extern const struct command cmd_alias, cmd_brief, cmd_chat, cmd_colour, cmd_douse, cmd_drink,
    cmd_drop, cmd_emote, cmd_equipment, cmd_exits, cmd_get, cmd_give, cmd_go, cmd_help, cmd_ignore,
    cmd_inventory, cmd_light, cmd_look, cmd_loot, cmd_odds, cmd_pickup, cmd_sets, cmd_pager,
    cmd_prompt, cmd_proof, cmd_put, cmd_quit, cmd_read, cmd_remove, cmd_reply, cmd_say, cmd_score,
    cmd_talk, cmd_tell, cmd_tickets, cmd_unalias, cmd_unignore, cmd_wear, cmd_who, cmd_wield;
extern const struct command cmd_terminal;
extern const struct command cmd_callouts, cmd_clone, cmd_config, cmd_demote, cmd_dest, cmd_goto,
    cmd_grant, cmd_newday, cmd_promote, cmd_raffle, cmd_stat;

/* `help` lists them in this order, and of two that are equally near a typo, the first is meant. */
static const struct command *const commands[] = {
    &cmd_look,      &cmd_go,        &cmd_exits,    &cmd_read,     &cmd_talk,  &cmd_say,
    &cmd_emote,     &cmd_tell,      &cmd_reply,    &cmd_chat,     &cmd_who,   &cmd_score,
    &cmd_inventory, &cmd_equipment, &cmd_get,      &cmd_drop,     &cmd_put,   &cmd_give,
    &cmd_wield,     &cmd_wear,      &cmd_remove,   &cmd_light,    &cmd_douse, &cmd_drink,
    &cmd_loot,      &cmd_pickup,    &cmd_sets,     &cmd_tickets,  &cmd_odds,  &cmd_proof,
    &cmd_alias,     &cmd_unalias,   &cmd_ignore,   &cmd_unignore, &cmd_brief, &cmd_colour,
    &cmd_pager,     &cmd_prompt,    &cmd_terminal, &cmd_help,     &cmd_quit,  &cmd_raffle,
    &cmd_grant,     &cmd_config,    &cmd_callouts, &cmd_newday,   &cmd_goto,  &cmd_clone,
    &cmd_dest,      &cmd_stat,      &cmd_promote,  &cmd_demote,   NULL,
};

static void define(struct world *world)
{
    commands_define(world, commands);
}

const struct feature cmds_feature = {.define = define};
