#include "rules/verify.h"

#include "base/arena.h"
#include "base/words.h"
#include "rules/draw.h"
#include "rules/paste.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const struct form {
    const char *name, *pattern;
    size_t word_count;
} forms[] = {
    [PART_RAFFLE] = {"raffle", "raffle NAME round N prizes N", 6},
    [PART_COMMITMENT] = {"commitment", "commitment HEX", 2},
    [PART_SEED] = {"seed", "seed HEX", 2},
    [PART_ENTRY] = {"entry", "entry NAME TICKETS SHARE", 4},
    [PART_WINNER] = {"winner", "winner PLACE NAME", 3},
};

/* One record, as far as it has been read. */
struct record {
    struct arena arena;
    struct draw draw;
    size_t entry_capacity;
    struct seed commitment;
    size_t *winners; /* as the seed gives them; NULL until the entries are complete */
    size_t winner_count, winners_listed;
    enum record_part last_part;
    size_t last_line;
};

/* The label is a hash of the text, so a number has only one spelling. */
static bool read_count(const char *word, const char *what, int64_t *count, struct error *error)
{
    if (*word >= '1' && *word <= '9' && !strchr(word, ',') && !words_to_int(word, count))
        return true;
    return error_set(error, "the %s must be a plain number from 1 to %" PRId64 ", not '%.40s'",
                     what, INT64_MAX, word);
}

static bool read_name(struct record *record, const char *word, const char **name,
                      struct error *error)
{
    *name = arena_text(&record->arena, word);
    return draw_name_is_valid(word) ||
           error_set(error, "'%.40s' is not a lower-case name of up to %d characters", word,
                     DRAW_NAME_LIMIT);
}

static bool read_heading(struct record *record, const char *const *words, struct error *error)
{
    int64_t places = 0;
    if (strcmp(words[4], "prizes") != 0)
        return error_set(error, "expected '%s'", forms[PART_RAFFLE].pattern);
    if (!read_name(record, words[1], &record->draw.raffle, error) ||
        !read_count(words[3], "round", &record->draw.round, error) ||
        !read_count(words[5], "number of prizes", &places, error))
        return false;
    record->draw.places = (size_t)places;
    return true;
}

static bool read_hex(const char *const *words, struct seed *bytes, struct error *error)
{
    return seed_from_hex(words[1], bytes) ||
           error_set(error, "the %s must be %d hexadecimal digits", words[0], 2 * SEED_BYTES);
}

static bool read_seed(struct record *record, const char *const *words, struct error *error)
{
    if (!read_hex(words, &record->draw.seed, error))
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
    if (!read_name(record, words[1], &entry.name, error) ||
        !read_count(words[2], "number of tickets", &entry.tickets, error) ||
        !read_count(words[3], "share", &share, error))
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

static const char *winner_name(const struct record *record, size_t index)
{
    return record->draw.entries[record->winners[index]].name;
}

static bool read_winner(struct record *record, const char *const *words, struct error *error)
{
    int64_t place = 0;
    if (!read_count(words[1], "place", &place, error))
        return false;
    draw_once(record);
    size_t index = record->winners_listed++;
    if (index == record->winner_count)
        return error_set(error, "a winner too many: the draw has %zu", record->winner_count);
    if ((size_t)place != index + 1)
        return error_set(error, "expected winner %zu, not winner %" PRId64, index + 1, place);
    return strcmp(words[2], winner_name(record, index)) == 0 ||
           error_set(error, "winner %zu should be %s, not %.40s", index + 1,
                     winner_name(record, index), words[2]);
}

static bool check_order(const struct record *record, enum record_part part, struct error *error)
{
    enum record_part last = record->last_part;
    if (part < last || (part == last && part < PART_ENTRY))
        return error_set(error, "this %s line is out of place after the %s on line %zu",
                         forms[part].name, forms[last].name, record->last_line);
    if (last < PART_SEED && part != last + 1)
        return error_set(error, "expected '%s' before this line", forms[last + 1].pattern);
    return true;
}

static bool read_part(struct record *record, const struct paste *paste, struct error *error)
{
    const struct form *form = &forms[paste->part];
    if (paste->part != PART_RAFFLE && !check_order(record, paste->part, error))
        return false;
    if (!*paste->words[form->word_count - 1] || *paste->words[form->word_count])
        return error_set(error, "expected '%s'", form->pattern);
    record->last_part = paste->part;
    record->last_line = paste->line_number;
    switch (paste->part) {
    case PART_RAFFLE:
        return read_heading(record, paste->words, error);
    case PART_COMMITMENT:
        return read_hex(paste->words, &record->commitment, error);
    case PART_SEED:
        return read_seed(record, paste->words, error);
    case PART_ENTRY:
        return read_entry(record, paste->words, error);
    default:
        return read_winner(record, paste->words, error);
    }
}

static bool check_complete(struct record *record, struct error *error)
{
    if (record->last_part < PART_SEED)
        return error_set(error, "line %zu: the record ends here, and its %s is missing",
                         record->last_line, forms[record->last_part + 1].name);
    draw_once(record);
    return record->winners_listed == record->winner_count ||
           error_set(error, "line %zu: the record ends here, and winner %zu (%s) is missing",
                     record->last_line, record->winners_listed + 1,
                     winner_name(record, record->winners_listed));
}

static void write_report(const struct record *record, struct buffer *report)
{
    const struct draw *draw = &record->draw;
    buffer_printf(report, "OK: raffle %s, round %" PRId64 ", %zu %s.\n", draw->raffle, draw->round,
                  draw->entry_count, draw->entry_count == 1 ? "entry" : "entries");
    buffer_printf(report, "The seed matches this commitment; compare it with the board's:\n  %s\n",
                  seed_to_hex(&record->commitment).text);
    buffer_add_text(report, record->winner_count
                                ? "These winners follow from the seed and the entries:\n"
                                : "Nobody entered, so nobody won.\n");
    for (size_t i = 0; i < record->winner_count; i++)
        buffer_printf(report, "  %zu. %s\n", i + 1, winner_name(record, i));
}

/* Reads from a raffle line up to the next one; *more says whether there is a next. */
static bool verify_record(struct paste *paste, bool *more, struct buffer *report,
                          struct error *error)
{
    struct record record = {0};
    bool good;
    do {
        good = read_part(&record, paste, error) ||
               error_set(error, "line %zu: %s", paste->line_number, error->text);
        *more = paste_next(paste);
    } while (good && *more && paste->part != PART_RAFFLE);
    good = good && check_complete(&record, error);
    if (good)
        write_report(&record, report);
    free(record.draw.entries);
    arena_free(&record.arena);
    return good;
}

bool verify_records(const char *text, size_t length, struct buffer *report, struct error *error)
{
    struct paste paste = {.at = text, .end = length ? text + length : text};
    bool more;
    do
        more = paste_next(&paste);
    while (more && paste.part != PART_RAFFLE);
    bool good = more || error_set(error, "no draw record found: one starts with '%s'",
                                  forms[PART_RAFFLE].pattern);
    while (good && more)
        good = verify_record(&paste, &more, report, error);
    buffer_free(&paste.text);
    return good;
}
