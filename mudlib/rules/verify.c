#include "rules/verify.h"

#include "rules/receipts.h"

#include <inttypes.h>
#include <string.h>

bool verify_signer(const struct record *record, const struct seed *key, struct error *error)
{
    if (!record->is_signed)
        return error_set(error,
                         "the record has no signature, so anybody could have written it; fetch it "
                         "again, whole, with 'proof %s %" PRId64 "'",
                         record->draw.raffle, record->draw.round);
    if (key)
        return memcmp(key, &record->key, sizeof *key) == 0 ||
               error_set(error, "the record is signed by another key than the game's: %s",
                         seed_to_hex(&record->key).text);
    return (record->has_nonce && !record->replaces_unknown) ||
           error_set(error,
                     "the record %s, so its commitment does not show whose key signed it; give "
                     "--key and the game's key, which 'read board NAME' shows",
                     record->has_nonce ? "replaces an unknown commitment" : "has no nonce");
}

static void write_seed(const struct record *record, struct buffer *report)
{
    buffer_printf(report, "The seed matches this commitment; compare it with the board's:\n  %s\n",
                  seed_to_hex(&record->commitment).text);
    if (record->replaced_count || record->replaces_unknown)
        buffer_add_text(report,
                        "A restore gave the round this seed after sales began. It replaces:\n");
    if (record->replaces_unknown)
        buffer_add_text(report, "  a commitment from before the game had a key\n");
    for (size_t i = 0; i < record->replaced_count; i++) {
        struct seed seed = draw_seed_from(&record->replaced[i], &record->key);
        buffer_printf(report, "  %s\n", draw_commitment(&seed).text);
    }
}

static void write_report(const struct record *record, bool knows_key, struct buffer *report)
{
    const struct draw *draw = &record->draw;
    buffer_printf(report, "OK: raffle %s, round %" PRId64 ", %zu %s.\n", draw->raffle, draw->round,
                  draw->entry_count, draw->entry_count == 1 ? "entry" : "entries");
    write_seed(record, report);
    buffer_printf(report, "%s:\n  %s\n",
                  knows_key
                      ? "The whole record is signed by the key that you gave"
                      : "The whole record is signed by this key, the game's if that commitment is",
                  seed_to_hex(&record->key).text);
    if (*record->when)
        buffer_printf(report, "It was drawn at %s (%s).\n", record->when, record->ending);
    else
        buffer_add_text(report,
                        "It was signed after the draw, as the game had it when it got its key.\n");
    buffer_add_text(report, record->winner_count
                                ? "These winners follow from the seed and the entries:\n"
                                : "Nobody entered, so nobody won.\n");
    for (size_t i = 0; i < record->winner_count; i++)
        buffer_printf(report, "  %zu. %s\n", i + 1, record_winner(record, i));
    for (size_t i = 0; i < record->voided_count; i++)
        buffer_printf(report, "Taken out by staff: %" PRId64 " of %s's tickets.\n",
                      record->voided[i].tickets, record->voided[i].name);
}

static bool verify_each(struct paste *paste, const struct seed *key, struct receipts *receipts,
                        struct buffer *report, struct error *error)
{
    bool good = record_find(paste, error), more = true;
    while (good && more) {
        struct record record = {0};
        good = record_read(&record, paste, &more, error) && verify_signer(&record, key, error);
        if (good)
            write_report(&record, key, report);
        good = good && receipts_check(receipts, &record, report, error);
        record_free(&record);
    }
    return good;
}

static bool read_given(struct receipts *receipts, const struct buffer *text, struct error *error)
{
    if (!receipts_read(receipts, buffer_text(text), text->length, error))
        return error_set(error, "in the receipt's file, %s", error->text);
    return receipts->count ||
           error_set(error, "no receipt found: one starts with '%s'", paste_pattern(PART_RECEIPT));
}

/* The first `given` were asked for by name, and one of those must have counted. */
static bool report_unchecked(const struct receipts *receipts, size_t given, struct buffer *report,
                             struct error *error)
{
    bool has_counted = !given;
    for (size_t i = 0; i < receipts->count; i++) {
        const struct found_receipt *found = &receipts->items[i];
        has_counted |= i < given && found->was_checked;
        if (!found->was_checked)
            buffer_printf(report, "Not checked: a receipt for round %" PRId64 " of %s.\n",
                          found->receipt.round, found->receipt.raffle);
    }
    return has_counted ||
           error_set(error, "the receipt is of another draw: round %" PRId64 " of %s",
                     receipts->items[0].receipt.round, receipts->items[0].receipt.raffle);
}

bool verify_records(const char *text, size_t length, struct evidence evidence,
                    struct buffer *report, struct error *error)
{
    struct receipts receipts = {0};
    struct paste paste = paste_start(text, length);
    bool good = !evidence.receipts || read_given(&receipts, evidence.receipts, error);
    size_t given = receipts.count;
    good = good && receipts_read(&receipts, text, length, error) &&
           verify_each(&paste, evidence.key, &receipts, report, error) &&
           report_unchecked(&receipts, given, report, error);
    if (good)
        buffer_add_text(
            report, "Not proved: that the operator did not read the seed early, and then choose a\n"
                    "last purchase or a moment to force the draw.\n");
    buffer_free(&paste.text);
    receipts_free(&receipts);
    return good;
}
