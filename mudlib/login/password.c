/* Argon2id off the loop, and the throttle on wrong guesses. */
#include "private.h"

#include "base/log.h"
#include "base/words.h"
#include "server/server.h"
#include "std/config.h"
#include "text/duration.h"

#include <bsd/string.h>
#include <sodium.h>
#include <stdlib.h>

/* The queue holds about half a minute of work, whatever one hash costs. */
enum { QUEUE_KIB = 16 << 20, QUEUE_LEAST = 16 };

/* Guesses are counted by address, and by address and name, but never by name alone: a stranger
 * must not be able to lock somebody out. */
static const struct rate per_name = {.burst = 5, .count = 1, .period_ms = 30000};
static const struct rate per_address = {.burst = 30, .count = 1, .period_ms = 10000};

struct password_job {
    struct job job;
    struct world *world;
    uint64_t session;
    session_step *then;
    size_t memory;
    bool is_check, succeeded;
    char password[PASSWORD_MOST + 1], hash[HASH_SIZE];
};

static bool check_length(const char *password, struct error *error)
{
    size_t length = strlen(password);
    return (length >= PASSWORD_LEAST && length <= PASSWORD_MOST) ||
           error_set(error, "too %s: a password is %d to %d bytes",
                     length < PASSWORD_LEAST ? "short" : "long", PASSWORD_LEAST, PASSWORD_MOST);
}

static bool hash_into(char hash[HASH_SIZE], const char *password, size_t memory)
{
    return crypto_pwhash_str_alg(hash, password, strlen(password),
                                 crypto_pwhash_OPSLIMIT_INTERACTIVE, memory,
                                 crypto_pwhash_ALG_ARGON2ID13) == 0;
}

bool login_hash_now(const char *password, struct password_hash *hash, struct error *error)
{
    if (!check_length(password, error))
        return error_set(error, "that is %s", error->text);
    return hash_into(hash->text, password, crypto_pwhash_MEMLIMIT_INTERACTIVE) ||
           error_set(error, "there is not enough memory to hash it");
}

bool password_accept(struct tx *tx, struct session *session, const char *typed)
{
    const char *password = words_trim(arena_text(tx_arena(tx), typed));
    struct error error;
    if (!check_length(password, &error))
        return refuse(tx, "That is %s.", error.text);
    strlcpy(session->dialogue->password, password, sizeof session->dialogue->password);
    return true;
}

bool password_is_repeated(struct tx *tx, const struct session *session, const char *typed)
{
    return strcmp(words_trim(arena_text(tx_arena(tx), typed)), session->dialogue->password) == 0 ||
           refuse(tx, "The two passwords differ. Please start again.");
}

static const char *name_key(struct tx *tx, const struct session *session)
{
    return tx_format(tx, "%s %s", connection_origin(session->connection), session->dialogue->name);
}

static bool may_guess(struct tx *tx, const struct session *session)
{
    const struct throttle *failures = &game_of(tx)->login->failures;
    int64_t now_ms = tx_world(tx)->clock->steady_ms;
    int64_t wait_ms = greatest(
        throttle_wait_ms(failures, name_key(tx, session), per_name, now_ms),
        throttle_wait_ms(failures, connection_origin(session->connection), per_address, now_ms));
    return !wait_ms || refuse(tx, "Too many wrong passwords. Wait %s, and try again.",
                              duration_brief(tx_arena(tx), wait_ms / 1000 + 1));
}

static void count_failure(struct tx *tx, const struct session *session)
{
    struct throttle *failures = &game_of(tx)->login->failures;
    int64_t now_ms = tx_world(tx)->clock->steady_ms;
    throttle_take(failures, name_key(tx, session), per_name, now_ms);
    throttle_take(failures, connection_origin(session->connection), per_address, now_ms);
    log_warning("wrong password for %s from %s", session->dialogue->name,
                connection_address(session->connection));
}

static void work(struct job *job)
{
    struct password_job *self = (struct password_job *)job;
    self->succeeded = self->is_check ? crypto_pwhash_str_verify(self->hash, self->password,
                                                                strlen(self->password)) == 0
                                     : hash_into(self->hash, self->password, self->memory);
}

static bool report(struct tx *tx, struct session *session, void *context)
{
    struct password_job *self = context;
    /* Guesses that were sent side by side all passed the first look at the throttle. */
    if (self->is_check && !may_guess(tx, session))
        return false;
    if (self->is_check && !self->succeeded)
        count_failure(tx, session);
    else if (!self->succeeded)
        return tx_fault(tx,
                        "there is not enough memory to hash a password; lower password_memory_kib");
    strlcpy(session->dialogue->hash, self->hash, HASH_SIZE);
    return self->then(tx, session, &self->succeeded);
}

static void finished(struct job *job)
{
    struct password_job *self = (struct password_job *)job;
    self->world->game->login->hashing--;
    session_resume(self->world, self->session, report, self);
    sodium_memzero(self, sizeof *self);
    free(self);
}

static bool submit(struct tx *tx, struct session *session, bool is_check, session_step *then)
{
    struct login *login = game_of(tx)->login;
    int64_t kib = config_int(tx, "password_memory_kib");
    if ((int64_t)login->hashing >= greatest(QUEUE_LEAST, QUEUE_KIB / kib))
        return refuse(tx, "Too many people are logging in at once. Try again in a moment.");
    struct password_job *self = alloc(sizeof *self);
    *self = (struct password_job){
        .job = {.run = work, .done = finished},
        .world = session->world,
        .session = session->id,
        .then = then,
        .memory = (size_t)kib * 1024,
        .is_check = is_check,
    };
    memcpy(self->password, session->dialogue->password, sizeof self->password);
    memcpy(self->hash, session->dialogue->hash, sizeof self->hash);
    login->hashing++;
    server_submit(session->world->server, LANE_PASSWORDS, &self->job);
    return session_wait(session);
}

bool password_hash(struct tx *tx, struct session *session, session_step *then)
{
    return submit(tx, session, false, then);
}

bool password_check(struct tx *tx, struct session *session, session_step *then)
{
    return may_guess(tx, session) && submit(tx, session, true, then);
}
