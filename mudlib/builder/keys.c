/* The keys that rooms and things may have. */
#include "keys.h"

#include "combat/combat.h"
#include "gachapon/gachapon.h"
#include "harvest/harvest.h"
#include "trade/trade.h"

#define OF_SELF HOOK, .type = "fun(self: object)"
#define WITH_PLAYER HOOK, .type = "fun(self: object, player: object)"
#define VETO HOOK, .type = "fun(self: object, player: object): string?"

static const struct key common[] = {
    {"inherit", TEXT, .help = "The parent blueprint."},
    {"short", PROSE_OR_HOOK, .help = "Its name. A room without one is only a base."},
    {"long", PROSE_OR_HOOK, .help = "Its description."},
    {"lines", PROSE_BY_NAME, .help = "What is told, by occasion; one of a list is chosen."},
    {"actions", ACTIONS, .help = "The verbs that it offers."},
    {"vars", VARIABLES, .help = "Defaults for your own variables."},
    {"functions", HOOKS, .help = "Functions for `call_out` and `call_other`."},
    {"heart_beat", OF_SELF, .help = "Runs every 2 seconds while it is on. Not for monsters."},
    {0},
};

static const struct key room[] = {
    {"exits", TEXTS_BY_NAME, .help = "From each exit's name to a room."},
    {"contents", TEXTS, .help = "The things and monsters that each reset brings back."},
    {"details", PROSE_BY_NAME, .help = "From nouns, with commas between, to what `look` shows."},
    {"can_enter", VETO, .help = "Keeps a player out by returning the reason."},
    {"on_enter", WITH_PLAYER, .help = "A player has come in."},
    {"on_reset", OF_SELF, .help = "The room has loaded or reset."},
    {"reset_every", COUNT, .help = "Seconds between resets, if not the server's."},
    {"outdoors", FLAG, .help = "Fireworks are seen here."},
    {"dark", FLAG, .help = "It needs a light."},
    {"wild", FLAG, .help = "Fighting is allowed."},
    {"hunting", TEXT, .help = "A loot table of monsters, for `hunt`."},
    {"leads_to", TEXTS, .help = "For `check`: the rooms that its scripts move players to."},
    {"unlinked", FLAG, .help = "For `check`: it is meant to be unreachable."},
    {"saved", FLAG, .help = "Its variables are saved from the start."},
    {0},
};

static const struct key shop[] = {
    {"stock", LIST, .type = "(string|Offer)[]", .help = "What the shop sells."},
    {"buys", FLAG, .help = "The shop buys, for half of a thing's worth."},
    {0},
};

static const struct key stand[] = {
    {"boxes", TEXTS_BY_NAME, .help = "The loot tables of the `small` and the `large` box."},
    {"signpost", TEXT, .help = "The thing that shows players where the stand is."},
    {0},
};

static const struct key thing[] = {
    {"names", TEXTS, .help = "Words for it, beside those of its `short`."},
    {"here", PROSE_OR_HOOK, .help = "Its own line in the room where a reset put it."},
    {"text", PROSE_OR_HOOK, .help = "What `read` shows."},
    {"weight", COUNT, .help = "What it counts against a load or a capacity."},
    {"fixed", FLAG, .help = "It cannot be taken."},
    {"bound", PROSE, .help = "The reason why it cannot be dropped or given."},
    {"currency", CURRENCY, .help = "It goes into the purse, as `amount` of this."},
    {"amount", COUNT, .help = "How much currency it is; a prize's default for `id:amount`."},
    {"max_amount", COUNT, .help = "A prize's limit for `id:amount`."},
    {"damage", COUNT, .help = "What it adds to an attack as a weapon; a monster's attack."},
    {"armour", COUNT, .help = "Half of this comes off each blow."},
    {"heals_hp", COUNT, .help = "It can be drunk, for this many hit points."},
    {"heals_gp", COUNT, .help = "It can be drunk, for this many GP."},
    {"worth", COUNT, .help = "Its price in gold. Without one, it cannot be sold."},
    {"slot", SLOT, .help = "Where it is used; by default `weapon`, or `body` for armour."},
    {"keen", COUNT, .help = "While in use: the % chance of double damage."},
    {"leech", COUNT, .help = "While in use: the % of damage that heals."},
    {"thorns", COUNT, .help = "While in use: damage to whoever hits."},
    {"light", COUNT, .help = "Above 0, it gives light."},
    {"fuel", COUNT, .help = "It gives light only once lit, and for this many seconds."},
    {"capacity", COUNT, .help = "It is a container, for this much weight."},
    {"lasts", SPAN, .help = "It vanishes this many seconds after it is won. Not with `fuel`."},
    {"like", TEXT, .help = "A blueprint whose description and figures a prize takes."},
    {"returns", FLAG, .help = "While it `lasts`, it is back with its winner at every login."},
    {"entitles", RIGHT, .help = "It is the right to a title or a pretitle."},
    {"hints", COUNT, .help = "It holds this many quest hints."},
    {"id", COUNT, .help = "A number by which tables and machines may name it."},
    {"stack", COUNT, .help = "A full quiver of it, and the default maximum of a `qty`."},
    {"rarity", TIER, .help = "Colours its name, and multiplies its figures and worth."},
    {"ammunition", TEXT, .help = "The thing of which each shot uses one."},
    {"curio", FLAG, .help = "A shop will not quote for it before it buys."},
    {"quest_item", FLAG, .help = "As loot, it is taken whatever the pick-up rules say."},
    {"mastery", COUNT, .help = "It is a book that raises an ability's cap to 20 or 30."},
    {"won", PROSE_OR_HOOK, .help = "Told to whoever wins or buys it."},
    {"bonus", TEXT, .help = "A loot table that is rolled when it is won."},
    {"create", OF_SELF, .help = "It has been made."},
    {"restored", OF_SELF, .help = "It has been loaded, and should set its timers again."},
    {"configure", OF_SELF, .help = "A prize or a clone chooses its details."},
    {"can_take", VETO, .help = "Stops a player taking it by returning the reason."},
    {"on_take", WITH_PLAYER, .help = "A player has taken it."},
    {"can_drop", VETO, .help = "Stops a player parting with it by returning the reason."},
    {"on_drop", WITH_PLAYER, .help = "A player has dropped it."},
    {"on_claim", WITH_PLAYER, .help = "It is about to be handed to its winner or buyer."},
    {"on_talk", WITH_PLAYER, .help = "A player talks to it."},
    {"on_give", HOOK, .type = "fun(self: object, player: object, thing: object)",
     .help = "It is offered a thing, which stays with the player unless the hook takes it."},
    {"on_light", WITH_PLAYER, .help = "A player has lit it."},
    {0},
};

static const struct key monster[] = {
    {"max_hp", COUNT, .help = "A monster's hit points."},
    {"exp", COUNT, .help = "The experience that its killers share."},
    {"loot", TEXT, .help = "A loot table for whoever strikes the last blow."},
    {"aggressive", FLAG, .help = "It attacks whoever walks in and stays 3 seconds."},
    {"attack", VERB, .help = "The verb of its blows, such as `bite`."},
    {"on_death", WITH_PLAYER, .help = "It is killed; runs once for each player in the fight."},
    {0},
};

static const struct key machine[] = {
    {"level", COUNT, .help = "The least level that may pull."},
    {0},
};

static const struct key appraiser[] = {
    {"skill", COUNT, .help = "From 0 to 10; each point narrows the range that it names."},
    {0},
};

static const struct key node[] = {
    {"yields", TEXT, .help = "The loot table that `harvest` rolls."},
    {"craft", VERB, .help = "The craft in which harvesting it is practice."},
    {"regrows", COUNT, .help = "Seconds until the same player may harvest it again."},
    {0},
};

const struct form blueprint_forms[] = {
    {"Blueprint", .keys = common},
    {"Room", room, .includes = "Blueprint, Shop, Stand", .only_for = "std/room"},
    {"Shop", shop, .only_for = "trade/shop"},
    {"Stand", stand, .only_for = "dip/stand"},
    {"Thing", thing, .includes = "Blueprint, Appraiser, Node", .only_for = "std/thing"},
    {"Monster", monster, .includes = "Thing", .only_for = MONSTER_CLASS},
    {"Machine", machine, .includes = "Thing", .only_for = MACHINE_CLASS},
    {"Appraiser", appraiser, .only_for = APPRAISER_CLASS},
    {"Node", node, .only_for = NODE_CLASS},
    {0},
};
