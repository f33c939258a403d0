/* A transaction's entries for the ledger. */
#include "private.h"

#include "store/change.h"

#include <string.h>

/* A line's time, record number and separators. */
enum { LINE_OVERHEAD = 36 };

/* An entry that later ones may be added to, and where it stands in the record. */
struct tally {
    const char *key;
    struct note note;
    size_t offset;
};

struct addition {
    struct tally *tally;
    int64_t amount;
};

static void write_note(struct tx *tx, const struct note *note)
{
    struct numeral amount = numeral_of(note->amount);
    change_note(tx_record(tx, URGENCY_VALUABLE), note);
    tx_notes(tx)->bytes += LINE_OVERHEAD + strlen(note->who) + strlen(note->what) +
                           strlen(amount.text + amount.start) + strlen(note->reason);
}

void ledger_note(struct tx *tx, const char *who, const char *what, int64_t amount,
                 const char *reason)
{
    write_note(tx, &(struct note){tx_now(tx), who, what, amount, reason});
}

/* An amount has a fixed size in the record, so the note can be written over itself. */
static void add_to(struct tx *tx, struct tally *tally, int64_t amount)
{
    struct buffer *again = &tx_notes(tx)->scratch;
    tally->note.amount += amount;
    buffer_cut(again, 0);
    change_note(again, &tally->note);
    memcpy(tx_record(tx, URGENCY_VALUABLE)->data + tally->offset, again->data, again->length);
}

static void undo_addition(struct tx *tx, void *data)
{
    const struct addition *addition = data;
    add_to(tx, addition->tally, -addition->amount);
}

static void forget_tally(struct tx *tx, void *tally)
{
    dict_set(&tx_notes(tx)->tallies, ((const struct tally *)tally)->key, NULL);
}

void ledger_tally(struct tx *tx, const char *kind, const char *who, const char *what, int amount,
                  const char *reason)
{
    const char *key = tx_format(tx, "%s\t%s\t%s\t%s", amount < 0 ? "-" : "+", kind, who, reason);
    struct tally *tally = dict_get(&tx_notes(tx)->tallies, key);
    if (tally) {
        add_to(tx, tally, amount);
        *(struct addition *)tx_effect(tx, sizeof(struct addition), NULL, undo_addition) =
            (struct addition){tally, amount};
        return;
    }
    struct arena *arena = tx_arena(tx);
    tally = tx_effect(tx, sizeof *tally, forget_tally, forget_tally);
    *tally = (struct tally){key,
                            {tx_now(tx), arena_text(arena, who), arena_text(arena, what), amount,
                             arena_text(arena, reason)},
                            tx_record(tx, URGENCY_VALUABLE)->length};
    dict_set(&tx_notes(tx)->tallies, key, tally);
    write_note(tx, &tally->note);
}
