/* What hooks may ask of the game's own rules: speech, purses, loot, light, health and quests. */
#include "private.h"

#include "prize/prize.h"
#include "quest/quest.h"
#include "std/calendar.h"
#include "std/carry.h"
#include "std/light.h"
#include "std/living.h"
#include "std/purse.h"
#include "std/room.h"
#include "std/speech.h"
#include "text/grammar.h"
#include "text/link.h"

#include <string.h>

static bool do_tell(struct script_call *call)
{
    tell(call->tx, object_arg(call, 0), "%s", prose_arg(call, 1));
    return true;
}

static bool do_tell_room(struct script_call *call)
{
    tell_room(call->tx, object_arg(call, 0), prose_arg(call, 1), object_arg(call, 2));
    return true;
}

static bool do_tell_outdoors(struct script_call *call)
{
    struct tx *tx = call->tx;
    struct value steps = tx_hold_take(tx, mapping_new());
    mapping_set_take(steps, object_arg(call, 0)->blueprint->name, value_int(0));
    /* The mapping keeps its order, so it is the queue too. */
    for (size_t i = 0; i < mapping_count(steps); i++) {
        struct pair here = steps.mapping->pairs[i];
        struct object *room = find_room(tx, value_as_text(here.key));
        size_t count = 0;
        if (room && i && object_int(room, "outdoors"))
            tell_room(tx, room, prose_arg(call, 1), NULL);
        const char **exits = room && here.value.integer < value_as_int(call->args[2])
                                 ? room_exits(tx, room, &count)
                                 : NULL;
        for (size_t k = 0; k < count; k++) {
            const char *next = room_exit(room, &exits[k]);
            if (next && mapping_get(steps, next).type == VALUE_NIL)
                mapping_set_take(steps, next, value_int(here.value.integer + 1));
        }
    }
    return true;
}

static bool do_act(struct script_call *call)
{
    act(call->tx, prose_arg(call, 1),
        (struct scene){object_arg(call, 0), object_arg(call, 3), .text = text_arg(call, 2)});
    return true;
}

static bool do_links(struct script_call *call)
{
    return give_take(call, string_new(link_quoted_commands(tx_arena(call->tx), text_arg(call, 0))));
}

static bool do_commas(struct script_call *call)
{
    return give_take(call,
                     string_new(grammar_number(tx_arena(call->tx), value_as_int(call->args[0]))));
}

static bool do_setting(struct script_call *call)
{
    const struct settings *settings = tx_world(call->tx)->settings;
    struct error error;
    const struct setting *setting = settings_find(settings, text_arg(call, 0), &error);
    if (!setting || !setting->is_live)
        return tx_fault(call->tx, "%s",
                        setting ? "that setting is the operator's, not the game's" : error.text);
    return give_take(call, setting->is_number ? value_int(*settings_number(settings, setting->name))
                                              : string_new(settings_text(settings, setting->name)));
}

/* The function's data says whether it gives or takes. */
static bool do_currency(struct script_call *call)
{
    struct object *player = player_arg(call, 0);
    int64_t amount = value_as_int(call->args[1]);
    enum currency currency;
    if (!currency_parse(text_arg(call, 2), &currency))
        return tx_fault(call->tx, "there is no currency '%s'", text_arg(call, 2));
    if (!player || amount < 0)
        return tx_fault(call->tx, "an amount cannot be negative");
    bool done = (call->data ? purse_take : purse_add)(call->tx, player, currency, amount,
                                                      text_arg(call, 3));
    return give_take(call, value_int(done));
}

static bool do_roll(struct script_call *call)
{
    struct object *player = player_arg(call, 0);
    return player && prize_check_table(call->tx, player, text_arg(call, 1), 1) &&
           prize_roll_table(call->tx, player, text_arg(call, 1), NULL, text_arg(call, 1));
}

static bool do_seeded_roll(struct script_call *call)
{
    const struct loot_table *table = loot_need(call->tx, text_arg(call, 0));
    if (!table || strlen(text_arg(call, 2)) > STREAM_LABEL_LIMIT)
        return tx_fault(call->tx, "a stream's label is too long (the limit is %d bytes)",
                        STREAM_LABEL_LIMIT);
    struct seed seed = seed_from_text(text_arg(call, 1));
    struct stream stream = stream_start(&seed, text_arg(call, 2));
    struct drop drop = loot_roll(table, &stream);
    if (!drop.id)
        return true;
    struct value result = mapping_new();
    mapping_set_take(result, "id", string_new(drop.id));
    mapping_set_take(result, "qty", value_int(drop.quantity));
    return give_take(call, result);
}

static bool do_today(struct script_call *call)
{
    return give_take(call, value_int(calendar_day(call->tx)));
}

static bool do_carrying(struct script_call *call)
{
    return give_take(call, object_value(carried_of(object_arg(call, 0), text_arg(call, 1))));
}

static bool do_is_lit(struct script_call *call)
{
    return give_take(call, value_int(room_is_lit(object_arg(call, 0))));
}

static bool do_heal(struct script_call *call)
{
    struct object *player = player_arg(call, 0);
    if (!player)
        return false;
    living_restore(call->tx, player, "hp", value_as_int(call->args[1]));
    living_restore(call->tx, player, "gp", value_as_int(call->args[2]));
    return true;
}

static bool do_quest_step(struct script_call *call)
{
    struct object *player = player_arg(call, 0);
    return player && give_take(call, value_int(quest_step(call->tx, player, text_arg(call, 1))));
}

static bool do_quest_solve(struct script_call *call)
{
    struct object *player = player_arg(call, 0);
    return player && give_take(call, value_int(quest_solve(call->tx, player, text_arg(call, 1),
                                                           value_as_int(call->args[2]))));
}

const struct script_function game_vocabulary[] = {
    {"tell", "object listener, string text", .run = do_tell, .help = "Tells one player."},
    {"tell_room", "object room, string text, object? except", .run = do_tell_room,
     .help = "Tells everybody in a room, or all but one."},
    {"tell_outdoors", "object room, string text, integer steps", .run = do_tell_outdoors,
     .help = "Tells the other outdoor rooms within that many exits."},
    {"act", "object actor, string message, string? text, object? target", .run = do_act,
     .help = "Tells everybody there in their own words, as in `$N $vgive $T $S.`"},
    {"links", "string text", .run = do_links, .returns = "string",
     .help = "The text, with its quoted commands as links. Never give it what a player wrote."},
    {"commas", "integer number", .run = do_commas, .returns = "string",
     .help = "The number with commas between its thousands."},
    {"setting", "string key", .run = do_setting, .returns = "any",
     .help = "The value of a live setting: a whole number or a string."},
    {"give_currency", "object player, integer amount, string currency, string reason",
     .run = do_currency, .returns_boolean = true, .returns = "boolean",
     .help = "Adds to a purse, and notes the reason in the ledger."},
    {"take_currency", "object player, integer amount, string currency, string reason",
     .run = do_currency, .data = "take", .returns_boolean = true, .returns = "boolean",
     .help = "Takes from a purse; false if it holds too little."},
    {"roll", "object player, string table", .run = do_roll,
     .help = "Rolls a loot table, and gives the player the result."},
    {"seeded_roll", "string table, string seed, string label", .run = do_seeded_roll,
     .returns = "{ id: string, qty: integer }?",
     .help = "What a table gives for this seed and label; nil for nothing."},
    {"today", "", .run = do_today, .returns = "integer", .help = "The number of the game's day."},
    {"carrying", "object player, string blueprint", .run = do_carrying, .returns = "object?",
     .help = "The first such thing that the player has, in a bag too."},
    {"is_lit", "object room", .run = do_is_lit, .returns_boolean = true, .returns = "boolean",
     .help = "Whether players can see there."},
    {"heal", "object player, integer hp, integer? gp", .run = do_heal,
     .help = "Restores a player's HP and GP, up to their maximum."},
    {"quest_step", "object player, string quest", .run = do_quest_step, .returns = "integer",
     .help = "The number of the player's next step; one past the last when done."},
    {"quest_solve", "object player, string quest, integer step", .run = do_quest_solve,
     .returns_boolean = true, .returns = "boolean",
     .help = "Solves a step; false, and nothing is done, unless it is the player's next."},
    {0},
};
