/* What doors and containers share: their three states, and the four ways between them. */
#pragma once

#include "builder/declaration.h"
#include "core/event.h"

/* Properties of a room or a thing, by which the game has the verbs for them. */
#define OPENS "_opens"
#define LOCKS "_locks"

enum closure { CLOSURE_OPEN, CLOSURE_CLOSED, CLOSURE_LOCKED, CLOSURES };

/* "open", "closed" and "locked", as scripts and clients have them. */
const char *closure_name(enum closure state);
/* To follow "It is". */
const char *closure_words(enum closure state);
/* What is locked is closed, whatever else is said. */
enum closure closure_from(bool closed, bool locked);
/* What those who see a reset change it are told, to follow its name; NULL if nothing changed. */
const char *closure_news(enum closure before, enum closure after);
/* Complains of a declaration that says `locked = true` and `closed = false`. */
bool closure_check(const struct declaration *declaration, struct value fields);

extern const struct event can_open, on_open, can_close, on_close, can_lock, on_lock, can_unlock,
    on_unlock;
