#include "raffle/summary.h"

#include "base/words.h"
#include "raffle/history.h"

#include <bsd/string.h>
#include <errno.h>
#include <stdlib.h>

/* No pool is so large; it keeps a damaged heading from filling the memory. */
enum { MOST_PLACES = 10000 };

static uint128 read_digits(const char *digits)
{
    uint128 number = 0;
    for (; *digits >= '0' && *digits <= '9'; digits++)
        number = number * 10 + (uint128)(*digits - '0');
    return number;
}

static int64_t next_number(char **line)
{
    return (int64_t)(read_digits(words_next(line)) & INT64_MAX);
}

static struct value digits_new(uint128 number)
{
    char digits[40] = "", *start = digits + sizeof digits - 1;
    do
        *--start = (char)('0' + (int)(number % 10));
    while (number /= 10);
    return string_new(start);
}

/* What follows "raffle": "NAME round N prizes N". */
static void read_heading(struct summary *summary, char *line)
{
    words_next(&line);
    words_next(&line);
    summary->round = next_number(&line);
    words_next(&line);
    int64_t count = next_number(&line);
    value_release(summary->places);
    summary->places = array_new();
    for (int64_t i = 1; i <= least(count, MOST_PLACES); i++) {
        struct value place = mapping_new();
        mapping_set_take(place, "place", value_int(i));
        mapping_set_take(place, "player", string_new(""));
        mapping_set_take(place, "prize", string_new(""));
        array_push_take(summary->places, place);
    }
}

static void read_place(struct summary *summary, const char *key, char *line)
{
    size_t place = (size_t)next_number(&line);
    if (place && place <= array_count(summary->places))
        mapping_set_take(array_get(summary->places, place - 1), key, string_new(line));
}

void summary_read(struct summary *summary, char *lines)
{
    LINES_EACH (line, lines) {
        char *rest = line;
        const char *kind = words_next(&rest);
        if (strcmp(kind, "entry") == 0) {
            words_next(&rest);
            summary->sold += read_digits(rest);
            summary->holders++;
        } else if (strcmp(kind, "raffle") == 0) {
            read_heading(summary, rest);
        } else if (strcmp(kind, "commitment") == 0) {
            strlcpy(summary->commitment, rest, sizeof summary->commitment);
        } else if (strcmp(kind, "winner") == 0) {
            read_place(summary, "player", rest);
        } else if (strcmp(kind, "offered") == 0) {
            read_place(summary, "prize", rest);
        } else if (strcmp(kind, "ended") == 0) {
            summary->ended = next_number(&rest);
            strlcpy(summary->ending, rest, sizeof summary->ending);
        } else if (strcmp(kind, "sold") == 0) {
            summary->sold = read_digits(rest);
        } else if (strcmp(kind, "holders") == 0) {
            summary->holders = next_number(&rest);
        } else if (strcmp(kind, "voided") == 0) {
            summary->voided = read_digits(rest);
        }
    }
}

struct value summary_finish_new(struct summary *summary, int64_t round)
{
    const char *ending = *summary->ending ? summary->ending
                         : summary->round ? "unknown"
                                          : "cancelled";
    struct value data = mapping_new();
    mapping_set_take(data, "round", value_int(round));
    mapping_set_take(data, "ended", value_int(summary->ended));
    mapping_set_take(data, "ending", string_new(ending));
    mapping_set_take(data, "has_record", value_int(strcmp(ending, "cancelled") != 0));
    mapping_set_take(data, "commitment", string_new(summary->commitment));
    mapping_set_take(data, "sold", digits_new(summary->sold));
    mapping_set_take(data, "voided", digits_new(summary->voided));
    mapping_set_take(data, "holders", value_int(summary->holders));
    mapping_set_take(data, "places",
                     summary->places.type == VALUE_NIL ? array_new() : summary->places);
    *summary = (struct summary){0};
    return data;
}

static int read_file(struct disk *disk, const char *file, struct summary *summary)
{
    struct buffer text = {0};
    int problem = disk->read(disk, file, 0, SIZE_MAX, &text);
    summary_read(summary, text.data);
    buffer_free(&text);
    return problem;
}

static bool is_whole(const struct summary *summary, const char *file)
{
    return summary->round && (uint128)summary->round == read_digits(strrchr(file, '/') + 1) &&
           words_listed("timed sold-out forced cancelled", summary->ending);
}

static bool agree(const struct summary *one, const struct summary *other)
{
    bool same = one->sold == other->sold && one->holders == other->holders &&
                strcmp(one->commitment, other->commitment) == 0 &&
                array_count(one->places) == array_count(other->places);
    for (size_t i = 0; same && i < array_count(one->places); i++)
        same = strcmp(mapping_text(array_get(one->places, i), "player"),
                      mapping_text(array_get(other->places, i), "player")) == 0;
    return same;
}

/* A record that cannot be read is reported by the check of the records. */
static bool check_summary(struct disk *disk, const char *file, struct error *error)
{
    struct summary summary = {0}, record = {0};
    struct buffer record_file = {0};
    buffer_printf(&record_file, "draws%s", file + strlen(HISTORY_FOLDER));
    bool fine = disk_check(read_file(disk, file, &summary), "read", file, error) &&
                (is_whole(&summary, file) ||
                 error_set(error, "%s is damaged: it is not that round's summary", file));
    if (fine && strcmp(summary.ending, "cancelled") != 0 &&
        !read_file(disk, record_file.data, &record) && !agree(&summary, &record))
        fine = error_set(error, "%s does not agree with %s", file, record_file.data);
    value_release(summary.places);
    value_release(record.places);
    buffer_free(&record_file);
    return fine;
}

bool history_check(struct disk *disk, struct error *error)
{
    struct names files = {0};
    int listed = disk->list(disk, HISTORY_FOLDER, &files);
    bool fine = listed == ENOENT || disk_check(listed, "list", HISTORY_FOLDER, error);
    for (size_t i = 0; fine && i < files.count; i++)
        fine = words_end_with(files.items[i], ".tmp") || check_summary(disk, files.items[i], error);
    names_free(&files);
    return fine;
}
