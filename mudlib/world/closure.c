#include "world/closure.h"

#include "core/game.h"

const char *closure_name(enum closure state)
{
    static const char *const names[] = {"open", "closed", "locked"};
    return names[state];
}

const char *closure_words(enum closure state)
{
    return state == CLOSURE_LOCKED ? "closed and locked" : closure_name(state);
}

enum closure closure_from(bool closed, bool locked)
{
    return locked ? CLOSURE_LOCKED : closed ? CLOSURE_CLOSED : CLOSURE_OPEN;
}

const char *closure_news(enum closure before, enum closure after)
{
    static const char *const news[CLOSURES][CLOSURES] = {
        [CLOSURE_OPEN] = {NULL, "swings shut", "swings shut, and locks"},
        [CLOSURE_CLOSED] = {"swings open", NULL, "locks, with a click"},
        [CLOSURE_LOCKED] = {"unlocks, and swings open", "unlocks, with a click", NULL},
    };
    return news[before][after];
}

bool closure_check(const struct declaration *declaration, struct value fields)
{
    struct value closed = mapping_get(fields, "closed");
    return !mapping_int(fields, "locked") || closed.type == VALUE_NIL || value_as_int(closed) ||
           complain(declaration, "locked", "what is 'locked' cannot have 'closed = false'");
}

#define HOOK(hook, text)                                                                           \
    const struct event hook = {#hook,                                                              \
                               "object player, string? exit",                                      \
                               HEARD_BY_SUBJECT,                                                   \
                               ROOM_BASE ", " THING_BASE,                                          \
                               .help = (text),                                                     \
                               .yields = true}

HOOK(can_open, "Stops a player opening it, or the door of that exit.");
HOOK(on_open, "A player has opened it, or the door of that exit.");
HOOK(can_close, "Stops a player closing it, or that door.");
HOOK(on_close, "A player has closed it, or that door.");
HOOK(can_lock, "Stops a player locking it, or that door.");
HOOK(on_lock, "A player has locked it, or that door.");
HOOK(can_unlock, "Stops a player unlocking it, or that door.");
HOOK(on_unlock, "A player has unlocked it, or that door.");
