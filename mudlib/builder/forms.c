/* The keys of all that is not a blueprint: tables, machines, sets, quests, raffles and wares. */
#include "keys.h"

const struct key no_keys[] = {{0}};

const struct key table_keys[] = {
    {"pity", .type = "Pity", .help = "Bad-luck protection for the rare entries."},
    {0},
};

const struct key entry_keys[] = {
    {"id", .type = "string|integer", .help = "A thing's path or number; it may stand first, bare."},
    {"weight", .type = "number", .help = "Its relative chance; 1 by default."},
    {"qty", .type = "integer|Quantity", .help = "How many; 1 by default."},
    {"rare", .type = "boolean", .help = "It is what `pity` works towards."},
    {"table", .type = "string", .help = "In place of an id: another table to roll."},
    {"nothing", .type = "boolean", .help = "In place of an id: no result."},
    {0},
};

const struct key quantity_keys[] = {
    {"minimum", .type = "integer", .help = "The fewest; 1 by default."},
    {"maximum", .type = "integer", .help = "The most; the thing's `stack` by default."},
    {0},
};

const struct key pity_keys[] = {
    {"after", .type = "integer", .help = "How many rolls pass before the chance starts to rise."},
    {"step", .type = "number", .help = "What each later roll adds to the chance of a rare entry."},
    {"certain", .type = "integer", .help = "The roll on which a rare entry is certain."},
    {0},
};

const struct key machine_keys[] = {
    {"name", .type = "string", .help = "For `tombola odds`; the file's base name by default."},
    {"items", .type = "(string|integer|Entry)[]", .help = "Its own entries, each with an id."},
    {"pity", .type = "Pity", .help = "Bad-luck protection for the rare entries."},
    {"gachItem", .type = "string|integer", .help = "Its token; `gachapon/token` by default."},
    {MODIFIER, .type = "number|fun(item: { id: string|integer, weight: number }): integer?",
     .help = "Multiplies the global items' weights; or changes each, and keeps or discards it."},
    {0},
};

const struct key set_keys[] = {
    {"pieces", .type = "string[]", .help = "The things in the set.", .is_required = true},
    {"bonuses", .type = "table<integer, Bonus>", .help = "By the number of pieces in use.",
     .is_required = true},
    {0},
};

const struct key bonus_keys[] = {
    {"damage", .type = "integer", .help = "Added to the attack."},
    {"armour", .type = "integer", .help = "Added to the armour."},
    {"keen", .type = "integer", .help = "Added to the % chance of double damage."},
    {"leech", .type = "integer", .help = "Added to the % of damage that heals."},
    {"thorns", .type = "integer", .help = "Added to the damage to whoever hits."},
    {0},
};

const struct key quest_keys[] = {
    {"title", .type = "string", .help = "Its name, as players see it.", .is_required = true},
    {"order", .type = "integer", .help = "Its place in the list of quests."},
    {"steps", .type = "Step[]", .help = "What is to be done, in order.", .is_required = true},
    {"reward", .type = "table<Currency, integer>", .help = "Given after the last step."},
    {0},
};

const struct key step_keys[] = {
    {"text", .type = "string", .help = "What the player is told to do.", .is_required = true},
    {"hint", .type = "string", .help = "What `hint` reveals.", .is_required = true},
    {0},
};

const struct key raffle_keys[] = {
    {"cost", .type = "integer", .help = "Gold for a ticket.", .is_required = true},
    {"duration", .type = "string", .help = "Of a round, such as `45m` or `1d12h`.",
     .is_required = true},
    {"pool", .type = "string[]", .help = "Prizes, best first, each as `id[:amount][*weight]`.",
     .is_required = true},
    {"prizes", .type = "integer", .help = "How many places; 1 by default."},
    {"repeats", .type = "boolean", .help = "A new round follows each draw."},
    {"repeat", .type = "boolean", .help = "A wizard's spelling of `repeats`, which Lua reserves."},
    {0},
};

const struct key offer_keys[] = {
    {"price", .type = "integer", .help = "In gems or shells; a price in gold is the `worth`."},
    {"currency", .type = "'gold'|'gems'|'shells'", .help = "Gold by default."},
    {0},
};

const struct form other_forms[] = {
    {"LootTable", table_keys, .items = "string|integer|Entry"},
    {"Entry", entry_keys, .items = "string|integer"},
    {"Quantity", .keys = quantity_keys},
    {"Pity", .keys = pity_keys},
    {"Gachapon", machine_keys, .includes = "Machine"},
    {"Globals", no_keys, .items = "string|integer|Entry"},
    {"ItemSet", .keys = set_keys},
    {"Bonus", .keys = bonus_keys},
    {"Quest", .keys = quest_keys},
    {"Step", .keys = step_keys},
    {"Raffle", .keys = raffle_keys},
    {"Offer", offer_keys, .items = "string"},
    {0},
};

const struct constant constants[] = {
    {"item_keep", {.type = VALUE_NIL}, "A machine's modifier returns this to keep an item."},
    {"item_discard", {.type = VALUE_INT, .integer = 1}, "A modifier returns this to drop an item."},
    {"mastery_book_20", {.type = VALUE_FLOAT, .real = 0.05}, "A rank 20 book's usual weight."},
    {"mastery_book_30", {.type = VALUE_FLOAT, .real = 0.025}, "A rank 30 book's usual weight."},
    {0},
};
