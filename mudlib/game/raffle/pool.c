/* A pool as it is written: prizes with commas between them. */
#include "raffle/terms.h"

#include "base/words.h"
#include "prize/prize.h"

#include <string.h>

enum { POOL_LIMIT = 100 };

bool pool_read(struct world *world, char *text, struct value pool, struct error *error)
{
    for (char *entry; (entry = strsep(&text, ","));) {
        entry = words_trim(entry);
        if (!*entry)
            return error_set(error,
                             "the pool has an empty entry; write it like pool=ID:AMOUNT,ID*WEIGHT");
        if (strchr("0123456789", *entry))
            return error_set(error,
                             "'%.60s' is not a prize; commas part the prizes, so write amounts "
                             "without them, as in pool=ID:5000,ID",
                             entry);
        if (array_count(pool) == POOL_LIMIT)
            return error_set(error, "the pool is too large (the limit is %d prizes)", POOL_LIMIT);
        struct value choice = prize_parse(world, entry, error);
        if (choice.type == VALUE_NIL)
            return false;
        array_push_take(pool, choice);
    }
    return true;
}

const char *pool_spelling(struct tx *tx, struct value pool)
{
    struct buffer *out = tx_buffer(tx);
    for (size_t i = 0; i < array_count(pool); i++)
        buffer_printf(out, "%s%s", i ? "," : "", prize_spelling(tx, array_get(pool, i)));
    return buffer_text(out);
}
