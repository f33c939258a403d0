/* What can be a password. */
#include "login/private.h"

#include "base/words.h"

#include <bsd/string.h>
#include <sodium.h>

static bool check_length(const char *password, struct error *error)
{
    size_t length = strlen(password);
    return (length >= PASSWORD_LEAST && length <= PASSWORD_MOST) ||
           error_set(error, "too %s: a password is %d to %d bytes",
                     length < PASSWORD_LEAST ? "short" : "long", PASSWORD_LEAST, PASSWORD_MOST);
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

bool password_hash(struct tx *tx, struct session *session, session_step *then)
{
    return hashing_submit(tx, session, false, then);
}

bool password_check(struct tx *tx, struct session *session, session_step *then)
{
    return guess_begin(tx, session) && hashing_submit(tx, session, true, then);
}
