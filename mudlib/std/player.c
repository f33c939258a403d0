#include "std/player.h"

#include "base/log.h"
#include "std/config.h"
#include "std/purse.h"
#include "std/rank.h"
#include "std/room.h"
#include "std/session.h"
#include "std/speech.h"
#include "task/timers.h"
#include "text/grammar.h"

#include <string.h>

enum { STARTING_GOLD = 50, STARTING_HP = 100, STARTING_GP = 50 };

bool is_player(const struct object *object)
{
    return object->blueprint->native == &player_class;
}

const char *player_name(const struct object *player)
{
    return object_text(player, "name");
}

const char *player_label(struct tx *tx, struct object *player)
{
    const char *name = object_text(player, "short");
    return player->session ? name : tx_format(tx, "%s (link-dead)", name);
}

bool player_name_is_valid(const char *name)
{
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz");
    return !name[length] && length >= NAME_LEAST && length <= NAME_MOST;
}

const char *player_display_name(struct tx *tx, const char *name)
{
    return grammar_capital(tx_arena(tx), name);
}

struct object *player_create(struct tx *tx, const char *name, const char *password_hash)
{
    struct object *player = clone_object(tx, player_class.name);
    object_set_text(tx, player, "short", player_display_name(tx, name));
    object_set_text(tx, player, "name", name);
    object_set_text(tx, player, "password", password_hash);
    object_set_int(tx, player, "created", tx_now(tx));
    object_set_int(tx, player, "hp", STARTING_HP);
    object_set_int(tx, player, "max_hp", STARTING_HP);
    object_set_int(tx, player, "gp", STARTING_GP);
    object_set_int(tx, player, "max_gp", STARTING_GP);
    for (enum currency each = GOLD; each < CURRENCIES; each++)
        object_set_int(tx, player, currency_name(each), 0);
    purse_add(tx, player, GOLD, STARTING_GOLD, "new character");
    save_object(tx, player, player_file(tx, name));
    /* An earlier owner of the name, whose file was removed by hand, must not pass on a rank. */
    rank_set(tx, player, RANK_PLAYER);
    player_register(tx, player);
    return player;
}

/* A room whose hooks fail must not lock anybody out, so there is always another to try. */
static bool enter_game(struct tx *tx, struct object *player)
{
    const char *places[] = {object_text(player, "location"), START_ROOM, void_class.name};
    for (size_t i = 0; i < COUNT_OF(places) && !player->environment; i++) {
        struct tx_part part = tx_begin_part(tx);
        struct object *room = find_room(tx, places[i]);
        if (room && room_enter(tx, player, room))
            act_for_others(tx, "$N enters the game.", (struct scene){.actor = player});
        tx_end_part(tx, part);
    }
    return player->environment != NULL;
}

static void return_to_body(struct tx *tx, struct object *player, bool was_linked)
{
    remove_call_out(tx, player, "give_up_link", NIL);
    tell(tx, player, "You take up your body where you left it.");
    if (!was_linked)
        act_for_others(tx, "$N is back.", (struct scene){.actor = player});
    struct tx_part part = tx_begin_part(tx);
    room_show(tx, player->environment, player);
    tx_end_part(tx, part);
}

bool player_connect(struct tx *tx, struct object *player, struct session *session)
{
    struct session *earlier = player->session;
    if (earlier) {
        session_tell(tx, earlier,
                     "You have connected from somewhere else, so this link is closing.");
        session_close(tx, earlier);
    }
    session_attach(tx, session, player);
    /* The day is caught up first, since the room may have something to say about it. */
    daemons_notify(tx, "player_arriving", object_value(player));
    if (player->environment)
        return_to_body(tx, player, earlier != NULL);
    else if (!enter_game(tx, player))
        return tx_fault(tx, "no room would take %s", player_name(player));
    daemons_notify(tx, "player_entered", object_value(player));
    return !tx_is_doomed(tx);
}

void player_lose_link(struct tx *tx, struct object *player)
{
    session_attach(tx, player->session, NULL);
    act_for_others(tx, "$N has lost the link, and stands very still.",
                   (struct scene){.actor = player});
    call_out(tx, player, "give_up_link", config_int(tx, "linkdead_seconds") * 1000, NIL);
}

void player_leave(struct tx *tx, struct object *player)
{
    act_for_others(tx, "$N leaves the game.", (struct scene){.actor = player});
    object_set_int(tx, player, "last_seen", tx_now(tx));
    if (player->session)
        session_close(tx, player->session);
    player_unload(tx, player);
}

static bool give_up_link(struct tx *tx, struct call *call)
{
    if (!call->self->session)
        player_leave(tx, call->self);
    return true;
}

static const struct function functions[] = {{"give_up_link", give_up_link}, {0}};

static const struct variable_rule rules[] = {
    {"location", VARIABLE_CASUAL | VARIABLE_GUARDED},
    {"hp", VARIABLE_CASUAL},
    {"gp", VARIABLE_CASUAL},
    {"gold", VARIABLE_GUARDED},
    {"gems", VARIABLE_GUARDED},
    {"shells", VARIABLE_GUARDED},
    {"turns", VARIABLE_GUARDED},
    {"exp", VARIABLE_GUARDED},
    {"name", VARIABLE_GUARDED},
    {"short", VARIABLE_GUARDED},
    {"day", VARIABLE_GUARDED},
    {"password", VARIABLE_SECRET},
    {0},
};

const struct blueprint_class player_class = {
    .name = "std/player", .inherit = "std/thing", .functions = functions, .variables = rules};
