#include "dip/dip.h"

#include "base/log.h"
#include "core/calendar.h"
#include "core/config.h"
#include "core/game.h"
#include "core/prose.h"
#include "economy/loot_declared.h"
#include "economy/odds_shown.h"
#include "economy/purse.h"
#include "economy/winning.h"
#include "object/variable.h"
#include "parser/dispatch.h"
#include "text/duration.h"
#include "text/grammar.h"
#include "text/markup.h"
#include "world/declared.h"
#include "world/room.h"
#include "world/speech.h"

#include <string.h>

#define STAND "village/lucky_dip"
#define EXIT "dip"

static const struct setting settings[] = {
    {"tryallowed", "3", "Tries at the Lucky Dip in a day.", .is_number = true, .most = INT64_MAX,
     .is_live = true},
    {"cost", "2", "The price of the Lucky Dip's small box, in gold.", .is_number = true,
     .most = INT64_MAX, .is_live = true},
    {"lcost", "5", "The price of its large box.", .is_number = true, .most = INT64_MAX,
     .is_live = true},
    {"luckydiploc", START_ROOM, "The room that has the way to the Lucky Dip.", .least = 1,
     .most = 200, .is_live = true},
    {0},
};

static int64_t tries_left(const struct tx *tx, const struct object *player)
{
    return greatest(0, config_int(tx, "tryallowed") - greatest(0, object_int(player, "trytoday")));
}

static const char *line(struct tx *tx, const struct object *stand, const char *name)
{
    return prose(tx, prose_line(tx, stand, name), "cost",
                 grammar_number(tx_arena(tx), config_int(tx, "cost")), "lcost",
                 grammar_number(tx_arena(tx), config_int(tx, "lcost")), NULL);
}

/* Why Elias will not serve the player, or NULL. */
static const char *objection(struct tx *tx, const struct object *stand, const struct object *player,
                             bool large)
{
    int64_t gold = purse_count(player, GOLD);
    const char *name = !tries_left(tx, player)                   ? "out_of_tries"
                       : gold < config_int(tx, "cost")           ? "too_poor"
                       : large && gold < config_int(tx, "lcost") ? "too_poor_for_large"
                                                                 : NULL;
    return name ? tx_format(tx, "%s\nYou can " LINK("leave") ".", line(tx, stand, name)) : NULL;
}

static const char *tries_text(struct tx *tx, const struct object *player)
{
    int64_t left = tries_left(tx, player);
    if (left)
        return tx_format(tx, "You have %s left today.", grammar_count(tx_arena(tx), left, "try"));
    return tx_format(tx, "That was your last try today; the new day is %s away.",
                     duration_brief(tx_arena(tx), calendar_seconds_left(tx)));
}

static bool stand_greeting(struct tx *tx, struct call *call)
{
    const struct object *player = call_player(tx, call);
    const char *text = objection(tx, call->self, player, false);
    if (!text)
        text = tx_format(tx, "%s\nType " LINK("small") ", " LINK("large") ", %s or %s. %s",
                         line(tx, call->self, "pitch"), LINK("odds"), LINK("leave"),
                         tries_text(tx, player));
    return call_answer(tx, call, tx_format(tx, "\n%s", text));
}

static const char *table_of(const struct object *stand, const char *box)
{
    return mapping_text(object_get(stand, "boxes"), box);
}

static bool play(struct tx *tx, const struct parsed_command *parsed)
{
    struct object *player = parsed->actor, *stand = parsed->self;
    const char *box = parsed->command->name, *table = table_of(stand, box);
    bool large = strcmp(box, "large") == 0;
    const char *refusal = objection(tx, stand, player, large);
    if (refusal)
        return refuse(tx, "%s", refusal);
    purse_take(tx, player, GOLD, config_int(tx, large ? "lcost" : "cost"), "lucky dip");
    object_set_int(tx, player, "trytoday", object_int(player, "trytoday") + 1);
    if (!win_check_table(tx, player, table, 1))
        return false;

    tell(tx, player, "%s", line(tx, stand, box));
    act_for_others(tx, "$N pays Elias, and rummages in the $S box.",
                   (struct scene){player, .text = box});
    if (!win_from_table(tx, player, table, NULL, "lucky dip"))
        return false;
    tell(tx, player, "%s", tries_text(tx, player));
    return true;
}

static bool leave(struct tx *tx, const struct parsed_command *parsed)
{
    tell(tx, parsed->actor, "%s", line(tx, parsed->self, "farewell"));
    return room_walk(tx, parsed->actor, "leave");
}

static bool stand_odds(struct tx *tx, struct call *call)
{
    static const char *const boxes[] = {"small", "large"}, *const prices[] = {"cost", "lcost"};
    struct object *player = call_player(tx, call);
    const char *wanted = value_as_text(call_arg(call, 1));
    bool names_a_box = strstr(wanted, boxes[0]) || strstr(wanted, boxes[1]);
    struct buffer *out = tx_buffer(tx);
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        if (names_a_box && !strstr(wanted, boxes[i]))
            continue;
        buffer_printf(out, "%s\n",
                      paint(tx, BOLD, "The %s box, at %s", boxes[i],
                            currency_amount(tx, GOLD, config_int(tx, prices[i]))));
        loot_write_odds(tx, out, table_of(call->self, boxes[i]), player);
    }
    return call_answer(tx, call, out->data);
}

static bool can_hold_the_way(const struct world *world, const char *name)
{
    return is_place(find_blueprint(world, name)) && strcmp(name, STAND) != 0;
}

/* The way in is an exit and a signpost, which move together. */
static bool open_way(struct tx *tx, struct object *daemon, const char *location)
{
    struct object *stand = find_room(tx, STAND), *room = find_room(tx, location);
    struct object *before = find_object(tx_world(tx), object_text(daemon, "room"));
    struct object *signpost =
        find_object_by_id(tx_world(tx), (uint64_t)object_int(daemon, "signpost"));
    if (before)
        room_set_exit(tx, before, EXIT, NULL);
    if (signpost)
        destruct(tx, signpost);
    if (!stand || !room)
        return !tx_is_doomed(tx);
    room_set_exit(tx, room, EXIT, STAND);
    room_set_exit(tx, stand, "leave", location);
    object_set_text(tx, daemon, "room", location);
    const char *blueprint = object_text(stand, "signpost");
    signpost = find_blueprint(tx_world(tx), blueprint) ? clone_object(tx, blueprint) : NULL;
    if (signpost && place_object(tx, signpost, room))
        object_set_int(tx, daemon, "signpost", (int64_t)signpost->id);
    return !tx_is_doomed(tx);
}

#define NOT_A_ROOM                                                                                 \
    "luckydiploc must name a room other than the stand, such as " START_ROOM ", and '%s' does not"

static bool setting_changed(struct tx *tx, struct call *call)
{
    if (strcmp(value_as_text(call_arg(call, 0)), "luckydiploc") != 0)
        return true;
    const char *saved = settings_text_from(tx_world(tx)->settings, "luckydiploc", FROM_CONFIG);
    if (saved && !can_hold_the_way(tx_world(tx), saved))
        return refuse(tx, NOT_A_ROOM ".", saved);
    return open_way(tx, daemon_of(tx, "daemons/dip"), config_text(tx, "luckydiploc"));
}

static bool place_stand(struct tx *tx, struct call *call)
{
    (void)call;
    const char *location = config_text(tx, "luckydiploc");
    if (!can_hold_the_way(tx_world(tx), location)) {
        log_warning(NOT_A_ROOM, location);
        location = START_ROOM;
    }
    struct tx_part part = tx_begin_part(tx);
    open_way(tx, daemon_of(tx, "daemons/dip"), location);
    tx_end_part(tx, part);
    return true;
}

static bool reset_tries(struct tx *tx, struct call *call)
{
    object_set_int(tx, call_player(tx, call), "trytoday", 0);
    return true;
}

static const struct command cmd_small = {
    .name = "small",
    .syntax = "| box",
    .help = "Pay Elias for a dip in the small box. 'odds' shows what is in it.",
    .where = "at Elias's Lucky Dip",
    .run = play,
};

static const struct command cmd_large = {
    .name = "large",
    .syntax = "| box",
    .help = "Pay Elias for a dip in the large box, where calle shells are twice as common.",
    .where = "at Elias's Lucky Dip",
    .run = play,
};

static const struct command cmd_leave = {
    .name = "leave",
    .aliases = "out",
    .help = "Step away from the Lucky Dip.",
    .where = "at Elias's Lucky Dip",
    .run = leave,
};

static const struct function stand_functions[] = {
    {"extra_look", stand_greeting}, {"odds_text", stand_odds}, {0}};

static bool check(struct world *world, struct error *error)
{
    const char *location = settings_text(world->settings, "luckydiploc");
    return settings_source(world->settings, "luckydiploc") == FROM_DEFAULT ||
           can_hold_the_way(world, location) || error_set(error, NOT_A_ROOM, location);
}

static const struct key keys[] = {
    {"boxes", &texts_by_name_shape, .help = "The loot tables of the `small` and the `large` box.",
     .refers_to = &table_referent},
    {"signpost", &text_shape, .help = "The thing that shows players where the stand is.",
     .refers_to = &thing_referent},
    {0},
};

static const struct blueprint_class stand_class = {"dip/stand", ROOM_BASE, stand_functions,
                                                   .keys = keys,
                                                   .verbs = COMMANDS(&cmd_small, &cmd_large,
                                                                     &cmd_leave)},
                                    daemon_class = {"daemons/dip", .variables = all_guarded};

static const struct listener listeners[] = {{&on_setting, setting_changed},
                                            {&on_player_new_day, reset_tries},
                                            {&on_update, place_stand},
                                            {0}};

/* The way in is the daemon's doing, so no file has an exit to it. */
static void define(struct world *world)
{
    mapping_set_take(find_blueprint(world, stand_class.name)->properties, "unlinked",
                     value_bool(true));
}

static bool boot(struct tx *tx)
{
    return daemon_start(tx, daemon_class.name, false) && place_stand(tx, NULL);
}

const struct feature dip_feature = {
    .settings = settings,
    .classes = CLASSES(&stand_class, &daemon_class),
    .listeners = listeners,
    .define = define,
    .check = check,
    .boot = boot,
};
