#pragma once
#ifndef LAYER_LOGIN
#error "private to the login"
#endif

#include "base/rate.h"
#include "login/login.h"
#include "std/command.h"
#include "std/player.h"

enum { PASSWORD_LEAST = 8, PASSWORD_MOST = 256 };

struct login {
    struct dict guests; /* sessions at the login prompt, oldest first */
    struct throttle failures, creations;
    size_t hashing;
    char admin_code[32];
};

/* A session's notes while it logs in or changes its password. */
struct dialogue {
    int64_t began_ms;
    int failures;
    char name[NAME_MOST + 1], password[PASSWORD_MOST + 1], hash[HASH_SIZE];
};

extern const struct question ask_name;
/* Each ends in NULL. */
extern const struct question *const login_questions[], *const password_questions[];
extern const struct command cmd_password, cmd_setup;

/* Puts the session at the login prompt, with its time running. */
void login_receive_guest(struct session *session);
void dialogue_begin(struct session *session);
/* Wipes the notes, and gives the session's lines to the command dispatcher. */
void dialogue_end(struct session *session);

/* Keeps a typed password in the dialogue, or refuses one that cannot be a password. */
bool password_accept(struct tx *tx, struct session *session, const char *typed);
/* Whether this is the password that was kept. */
bool password_is_repeated(struct tx *tx, const struct session *session, const char *typed);

/* These work off the loop, on the dialogue's password, and the session waits. The first leaves its
 * result in the dialogue's hash. The second compares with that hash, counts failures, and refuses
 * when there have been too many; its step's context points at a bool. */
bool password_hash(struct tx *tx, struct session *session, session_step *then);
bool password_check(struct tx *tx, struct session *session, session_step *then);
