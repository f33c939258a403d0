#include "std/player.h"

#include "std/carry.h"
#include "std/config.h"
#include "std/living.h"
#include "std/purse.h"
#include "std/rank.h"
#include "std/room.h"
#include "std/session.h"
#include "std/speech.h"
#include "std/timed.h"
#include "task/timers.h"
#include "text/duration.h"
#include "text/grammar.h"

#include <string.h>

enum { STARTING_GOLD = 50, STARTING_HP = 100, STARTING_GP = 50, NARROW_SCREEN = 40 };

bool is_player(const struct object *object)
{
    return object->blueprint->native == &player_class;
}

const char *player_name(const struct object *player)
{
    return object_text(player, "name");
}

const char *player_titled(struct tx *tx, const struct object *player)
{
    struct value own = player->variables;
    const char *name = mapping_text(own, "short"), *pretitle = mapping_text(own, "pretitle"),
               *title = mapping_text(own, "title");
    if (!*pretitle && !*title)
        return name;
    char *titled = tx_format(tx, "%s%s%s%s%s", pretitle, *pretitle ? " " : "", name,
                             *title && *title != ',' ? " " : "", title);
    /* A title in a file from another game may hold controls, which cannot be typed here. */
    for (char *mark = titled; (mark = strchr(mark, *LINK_OPEN));)
        *mark = ' ';
    return titled;
}

const char *player_label(struct tx *tx, struct object *player)
{
    return player->session ? session_glance(player->session)->label.data
                           : tx_format(tx, "%s (link-dead)", player_titled(tx, player));
}

static void add_gauge(struct buffer *out, const struct object *player, const char *now,
                      const char *most)
{
    buffer_add_int(out, object_int(player, now));
    if (!most)
        return;
    buffer_add_byte(out, '/');
    buffer_add_int(out, object_int(player, most));
}

void player_write_prompt(struct buffer *out, const struct object *player, int width)
{
    if (!mapping_int(player->variables, "plain_prompt")) {
        buffer_add_text(out, "HP ");
        add_gauge(out, player, "hp", width < NARROW_SCREEN ? NULL : "max_hp");
        buffer_add_text(out, " GP ");
        add_gauge(out, player, "gp", width < NARROW_SCREEN ? NULL : "max_gp");
    }
    buffer_add_text(out, "> ");
}

bool is_ignoring(const struct tx *tx, const struct object *listener, const struct object *speaker)
{
    return (!listener->session || session_glance(listener->session)->ignores_anybody) &&
           mapping_int(mapping_get(listener->variables, "ignored"), player_name(speaker)) &&
           rank_of(tx, speaker) == RANK_PLAYER;
}

bool is_muted(const struct tx *tx, const struct object *player)
{
    return mapping_int(player->variables, "muted_until") > tx_now(tx);
}

bool player_may_speak(struct tx *tx, const struct object *player)
{
    if (!is_muted(tx, player))
        return true;
    int64_t until = object_int(player, "muted_until");
    return refuse(tx, "You are muted%s. You can still " LINK("tell") " a wizard.",
                  until == INT64_MAX ? " for good"
                                     : tx_format(tx, " for another %s",
                                                 duration_brief(tx_arena(tx), until - tx_now(tx))));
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
    daemons_notify(tx, "player_created", object_value(player));
    return player;
}

static void return_to_body(struct tx *tx, struct object *player, bool was_linked)
{
    remove_call_out(tx, player, "give_up_link", NIL);
    tell(tx, player, "You take up your body where you left it.");
    if (!was_linked)
        act_for_others(tx, "$N is back.", (struct scene){.actor = player});
    struct tx_part part = tx_begin_part(tx);
    room_show(tx, player->environment, player, false);
    tx_end_part(tx, part);
}

static bool arrive(struct tx *tx, struct object *player, struct session *session,
                   struct object *quietly_into)
{
    struct session *earlier = player->session;
    if (earlier) {
        session_tell(tx, earlier,
                     "You have connected from somewhere else, so this link is closing.");
        session_close(tx, earlier);
    }
    session_attach(tx, session, player);
    /* Whatever happened meanwhile comes first, since it bears on what the room shows. */
    tell_missed(tx, player);
    timed_resume(tx, player);
    living_check_level(tx, player);
    living_start_mending(tx, player);
    daemons_notify(tx, "player_arriving", object_value(player));
    if (player->environment)
        return_to_body(tx, player, earlier != NULL);
    else if (quietly_into)
        move_object(tx, player, quietly_into);
    else if (!room_enter_first(tx, player, object_text(player, "location"), "$N enters the game."))
        return tx_fault(tx, "no room would take %s", player_name(player));
    daemons_notify(tx, "player_entered", object_value(player));
    return !tx_is_doomed(tx);
}

bool player_connect(struct tx *tx, struct object *player, struct session *session)
{
    return arrive(tx, player, session, NULL);
}

bool player_resume(struct tx *tx, struct object *player, struct session *session)
{
    return arrive(tx, player, session, find_room(tx, object_text(player, "location")));
}

void player_lose_link(struct tx *tx, struct object *player)
{
    session_attach(tx, player->session, NULL);
    act_for_others(tx,
                   living_foe(tx, player) ? "$N has lost the link, and fights on blindly."
                                          : "$N has lost the link, and stands very still.",
                   (struct scene){.actor = player});
    call_out(tx, player, "give_up_link", config_int(tx, "linkdead_seconds") * 1000, NIL);
}

static void depart(struct tx *tx, struct object *player)
{
    daemons_notify(tx, "player_leaving", object_value(player));
    act_for_others(tx, "$N leaves the game.", (struct scene){.actor = player});
    if (player->session)
        session_close(tx, player->session);
    player_unregister(tx, player);
}

void player_leave(struct tx *tx, struct object *player)
{
    object_set_int(tx, player, "last_seen", tx_now(tx));
    depart(tx, player);
    unload_object(tx, player);
}

bool player_delete(struct tx *tx, struct object *player, const char *reason)
{
    depart(tx, player);
    daemons_notify(tx, "player_deleted", object_value(player));
    rank_set(tx, player, RANK_PLAYER);
    INVENTORY_EACH (thing, player)
        carry_destroy(tx, thing, reason);
    for (enum currency each = GOLD; each < CURRENCIES; each++)
        purse_take(tx, player, each, greatest(0, purse_count(player, each)), reason);
    destruct(tx, player);
    return !tx_is_doomed(tx);
}

/* Leaving is no more a way out of a fight than 'quit' is. */
static bool give_up_link(struct tx *tx, struct call *call)
{
    if (call->self->session)
        return true;
    if (living_foe(tx, call->self))
        call_out(tx, call->self, "give_up_link", HEART_BEAT_MS, NIL);
    else
        player_leave(tx, call->self);
    return true;
}

static const struct function functions[] = {
    {"give_up_link", give_up_link}, {"mend", living_mend}, {0}};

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
    {"level", VARIABLE_GUARDED},
    {"muted_until", VARIABLE_GUARDED},
    {"title", VARIABLE_GUARDED},
    {"pretitle", VARIABLE_GUARDED},
    {"pretitle_ends", VARIABLE_GUARDED},
    {"aliases", VARIABLE_GUARDED},
    {"terminal", VARIABLE_GUARDED},
    {"misses", VARIABLE_GUARDED},
    {"pickup", VARIABLE_GUARDED},
    {"abilities", VARIABLE_GUARDED},
    {"caps", VARIABLE_GUARDED},
    {"crafts", VARIABLE_GUARDED},
    {"foe", VARIABLE_UNSAVED | VARIABLE_GUARDED},
    {"has_acted", VARIABLE_UNSAVED | VARIABLE_GUARDED},
    {"guard", VARIABLE_UNSAVED | VARIABLE_GUARDED},
    {"came_from", VARIABLE_CASUAL | VARIABLE_GUARDED},
    {"reply_to", VARIABLE_UNSAVED | VARIABLE_GUARDED},
    {"password", VARIABLE_SECRET},
    {0},
};

const struct blueprint_class player_class = {
    .name = "std/player", .inherit = "std/thing", .functions = functions, .variables = rules};
