#include "rules/record.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool read_heading(struct record *record, const char *const *words, struct error *error)
{
    int64_t places = 0;
    if (strcmp(words[4], "prizes") != 0)
        return error_set(error, "expected '%s'", paste_pattern(PART_RAFFLE));
    if (!paste_name(&record->arena, words[1], &record->draw.raffle, error) ||
        !paste_count(words[3], "round", &record->draw.round, error) ||
        !paste_count(words[5], "number of prizes", &places, error))
        return false;
    record->draw.places = (size_t)places;
    return true;
}

static bool read_seed(struct record *record, const struct paste *paste, struct error *error)
{
    if (!paste_hex(paste, &record->draw.seed, error))
        return false;
    struct hex hash = draw_commitment(&record->draw.seed);
    return strcmp(hash.text, seed_to_hex(&record->commitment).text) == 0 ||
           error_set(error, "the seed does not match the commitment: its SHA-256 is %s", hash.text);
}

static bool share_is_possible(int64_t share)
{
    for (int rounds_ago = 0; rounds_ago <= SHARE_MEMORY; rounds_ago++)
        if (share == draw_share(rounds_ago))
            return true;
    return false;
}

static bool read_entry(struct record *record, const char *const *words, struct error *error)
{
    struct draw *draw = &record->draw;
    struct draw_entry entry = {0};
    int64_t share = 0;
    if (!paste_name(&record->arena, words[1], &entry.name, error) ||
        !paste_count(words[2], "number of tickets", &entry.tickets, error) ||
        !paste_count(words[3], "share", &share, error))
        return false;
    if (!share_is_possible(share))
        return error_set(error, "a share is 16, 24, 28, 30, 31 or 32, not %" PRId64, share);
    entry.share = (int)share;

    const char *previous = draw->entry_count ? draw->entries[draw->entry_count - 1].name : "";
    int order = strcmp(previous, entry.name);
    if (order == 0)
        return error_set(error, "the entry for %s is repeated", entry.name);
    if (order > 0)
        return error_set(error, "the entries are not sorted: %s follows %s", entry.name, previous);
    draw->entries =
        alloc_room(draw->entries, draw->entry_count, &record->entry_capacity, sizeof entry);
    draw->entries[draw->entry_count++] = entry;
    return true;
}

static void draw_once(struct record *record)
{
    if (record->winners)
        return;
    record->winners = arena_alloc(&record->arena, record->draw.entry_count * sizeof(size_t));
    record->winner_count = draw_run(&record->draw, record->winners, arena_buffer(&record->arena));
}

const char *record_winner(const struct record *record, size_t index)
{
    return record->draw.entries[record->winners[index]].name;
}

static bool read_winner(struct record *record, const char *const *words, struct error *error)
{
    int64_t place = 0;
    if (!paste_count(words[1], "place", &place, error))
        return false;
    draw_once(record);
    size_t index = record->listed[PART_WINNER];
    if (index == record->winner_count)
        return error_set(error, "a winner too many: the draw has %zu", record->winner_count);
    if ((size_t)place != index + 1)
        return error_set(error, "expected winner %zu, not winner %" PRId64, index + 1, place);
    return strcmp(words[2], record_winner(record, index)) == 0 ||
           error_set(error, "winner %zu should be %s, not %.40s", index + 1,
                     record_winner(record, index), words[2]);
}

static bool read_void(struct record *record, const char *const *words, struct error *error)
{
    struct draw_entry entry = {0};
    if (!paste_name(&record->arena, words[1], &entry.name, error) ||
        !paste_count(words[2], "number of tickets", &entry.tickets, error))
        return false;
    if (record->voided_count &&
        draw_by_name(&record->voided[record->voided_count - 1], &entry) >= 0)
        return error_set(error, "the void line for %s is repeated or out of order", entry.name);
    record->voided =
        alloc_room(record->voided, record->voided_count, &record->voided_capacity, sizeof entry);
    record->voided[record->voided_count++] = entry;
    return true;
}

static bool read_replaces(struct record *record, const struct paste *paste, struct error *error)
{
    if (strcmp(paste->words[1], "unknown") == 0)
        return record->replaces_unknown = true;
    record->replaced = alloc_room(record->replaced, record->replaced_count,
                                  &record->replaced_capacity, sizeof *record->replaced);
    return paste_hex(paste, &record->replaced[record->replaced_count++], error);
}

static bool read_key(struct record *record, const struct paste *paste, struct error *error)
{
    if (!paste_hex(paste, &record->key, error))
        return false;
    struct seed seed = draw_seed_from(&record->nonce, &record->key);
    return !record->has_nonce || memcmp(&seed, &record->draw.seed, sizeof seed) == 0 ||
           error_set(error, "the seed does not come from this nonce and key, so the key is not "
                            "that of the game that made the commitment");
}

/* How often each line may stand; the first that is missing is named. */
static const struct {
    size_t least, most;
} times[] = {
    [PART_RAFFLE] = {1, 1},       [PART_COMMITMENT] = {1, 1},    [PART_SEED] = {1, 1},
    [PART_ENTRY] = {0, SIZE_MAX}, [PART_WINNER] = {0, SIZE_MAX}, [PART_VOID] = {0, SIZE_MAX},
    [PART_PRIZE] = {0, SIZE_MAX}, [PART_DRAWN] = {1, 1},         [PART_REPLACES] = {0, SIZE_MAX},
    [PART_PREVIOUS] = {1, 1},     [PART_NONCE] = {0, 1},         [PART_KEY] = {1, 1},
    [PART_SIGNATURE] = {2, 2},
};

static bool check_order(const struct record *record, enum record_part part, struct error *error)
{
    if (part < record->last_part || record->listed[part] == times[part].most)
        return error_set(error, "this %s line is out of place after the %s on line %zu",
                         paste_word(part), paste_word(record->last_part), record->last_line);
    for (enum record_part each = record->last_part; each < part; each++)
        if (record->listed[each] < times[each].least)
            return error_set(error, "expected '%s' before this line", paste_pattern(each));
    return true;
}

static bool read_words(struct record *record, const struct paste *paste, struct error *error)
{
    switch (paste->part) {
    case PART_RAFFLE:
        return read_heading(record, paste->words, error);
    case PART_COMMITMENT:
        return paste_hex(paste, &record->commitment, error);
    case PART_SEED:
        return read_seed(record, paste, error);
    case PART_ENTRY:
        return read_entry(record, paste->words, error);
    case PART_WINNER:
        return read_winner(record, paste->words, error);
    case PART_VOID:
        return read_void(record, paste->words, error);
    case PART_DRAWN:
        record->when = *paste->words[2] ? arena_text(&record->arena, paste->words[1]) : "";
        record->ending = arena_text(&record->arena, paste->words[2]);
        return true;
    case PART_REPLACES:
        return read_replaces(record, paste, error);
    case PART_PREVIOUS:
        return paste_hex(paste, &record->previous, error);
    case PART_NONCE:
        return record->has_nonce = paste_hex(paste, &record->nonce, error);
    case PART_KEY:
        return read_key(record, paste, error);
    case PART_SIGNATURE:
        return paste_hex(paste, &record->signature.halves[record->listed[PART_SIGNATURE]], error);
    default:
        return true; /* a prize is whatever was signed */
    }
}

static bool read_line(struct record *record, const struct paste *paste, struct error *error)
{
    if (!check_order(record, paste->part, error) || !paste_check_form(paste, error) ||
        !read_words(record, paste, error))
        return error_set(error, "line %zu: %s", paste->line_number, error->text);
    record->listed[paste->part]++;
    record->last_part = paste->part;
    record->last_line = paste->line_number;
    for (size_t i = 0; paste->part != PART_SIGNATURE && *paste->words[i]; i++) {
        buffer_add_text(&record->text, paste->words[i]);
        buffer_add_byte(&record->text, *paste->words[i + 1] ? ' ' : '\n');
    }
    return true;
}

static bool check_complete(struct record *record, struct error *error)
{
    if (record->last_part < PART_SEED)
        return error_set(error, "line %zu: the record ends here, and its %s is missing",
                         record->last_line, paste_word(record->last_part + 1));
    draw_once(record);
    size_t listed = record->listed[PART_WINNER];
    if (listed != record->winner_count)
        return error_set(error, "line %zu: the record ends here, and winner %zu (%s) is missing",
                         record->last_line, listed + 1, record_winner(record, listed));
    record->is_signed = record->listed[PART_SIGNATURE];
    if (record->listed[PART_SIGNATURE] == 1)
        return error_set(error,
                         "line %zu: the record ends here, and its second signature line is missing",
                         record->last_line);
    return !record->is_signed || signature_holds(&record->signature, &record->text, &record->key) ||
           error_set(
               error,
               "line %zu: the signature does not hold: the record was changed after it was signed",
               record->last_line);
}

/* A receipt may be pasted beside a record. */
static bool next_line(struct paste *paste)
{
    while (paste_next(paste))
        if (paste->part < PART_RECEIPT)
            return true;
    return false;
}

bool record_find(struct paste *paste, struct error *error)
{
    while (paste_next(paste))
        if (paste->part == PART_RAFFLE)
            return true;
    return error_set(error, "no draw record found: one starts with '%s'",
                     paste_pattern(PART_RAFFLE));
}

bool record_read(struct record *record, struct paste *paste, bool *more, struct error *error)
{
    do {
        if (!read_line(record, paste, error))
            return false;
        *more = next_line(paste);
    } while (*more && paste->part != PART_RAFFLE);
    return check_complete(record, error);
}

void record_free(struct record *record)
{
    free(record->draw.entries);
    free(record->voided);
    free(record->replaced);
    buffer_free(&record->text);
    arena_free(&record->arena);
}
