#include "rules/paste.h"

#include "base/words.h"
#include "rules/draw.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

/* A word this long after "seed" or the like is meant to be one, and is not talk. */
enum { HEX_LOOKALIKE = 24 };

static const struct form {
    const char *word, *pattern;
    size_t word_count;
} forms[] = {
    [PART_RAFFLE] = {"raffle", "raffle NAME round N prizes N", 6},
    [PART_COMMITMENT] = {"commitment", "commitment HEX", 2},
    [PART_SEED] = {"seed", "seed HEX", 2},
    [PART_ENTRY] = {"entry", "entry NAME TICKETS SHARE", 4},
    [PART_WINNER] = {"winner", "winner PLACE NAME", 3},
    [PART_VOID] = {"void", "void NAME TICKETS", 3},
    [PART_PRIZE] = {"prize", "prize PLACE WORD", 3},
    [PART_DRAWN] = {"drawn", "drawn TIME ENDING", 3},
    [PART_REPLACES] = {"replaces", "replaces HEX", 2},
    [PART_PREVIOUS] = {"previous", "previous HEX", 2},
    [PART_NONCE] = {"nonce", "nonce HEX", 2},
    [PART_KEY] = {"key", "key HEX", 2},
    [PART_SIGNATURE] = {"signature", "signature HEX", 2},
    [PART_RECEIPT] = {"receipt", "receipt RAFFLE round N NAME TICKETS", 6},
    [PART_FOR] = {"for", "for HEX", 2},
    [PART_STAMP] = {"stamp", "stamp HEX", 2},
};

struct paste paste_start(const char *text, size_t length)
{
    return (struct paste){.at = text, .end = length ? text + length : text};
}

static bool skip(struct paste *paste, const char *bytes)
{
    size_t length = strlen(bytes);
    if ((size_t)(paste->end - paste->at) < length || memcmp(paste->at, bytes, length) != 0)
        return false;
    paste->at += length;
    return true;
}

static void skip_ansi_sequence(struct paste *paste)
{
    while (paste->at < paste->end && *paste->at >= ' ' && *paste->at < '@')
        paste->at++;
    if (paste->at < paste->end && isalpha((unsigned char)*paste->at))
        paste->at++;
}

/* Reads a line into `text`, without colours, byte order marks and controls. */
static void read_line(struct paste *paste)
{
    buffer_cut(&paste->text, 0);
    buffer_add_text(&paste->text, "");
    paste->line_number++;
    while (paste->at < paste->end) {
        if (*paste->at >= ' ' && *paste->at <= '~')
            buffer_add_byte(&paste->text, *paste->at++);
        else if (skip(paste, "\r\n") || skip(paste, "\n") || skip(paste, "\r"))
            return;
        else if (skip(paste, "\033["))
            skip_ansi_sequence(paste);
        else if (skip(paste, "\t") || skip(paste, "\u00a0") || skip(paste, "\ufeff"))
            buffer_add_byte(&paste->text, ' ');
        else if (skip(paste, "\xff\xf9") || skip(paste, "\xff\xef"))
            buffer_add_byte(&paste->text, '>'); /* telnet's marks for the end of a prompt */
        else if ((unsigned char)*paste->at++ >= 0x80)
            buffer_add_byte(&paste->text, '?');
    }
}

/* A prompt ends in >, and a client's time stamp in ]. Speech may hold either, and is no prompt. */
static char *after_prompt(char *line)
{
    char *start = line;
    for (char *at = line; *at; at++) {
        if (*at == '"' || words_start_with(at, " say") || words_start_with(at, " tell"))
            break;
        if (*at == '>' || *at == ']')
            start = at + 1;
    }
    return start;
}

static bool looks_like_number(const char *word)
{
    return isdigit((unsigned char)word[*word == '-' || *word == '+']);
}

static bool is_unknown(const char *const *words, enum record_part part)
{
    return (part == PART_DRAWN || part == PART_REPLACES) && strcmp(words[1], "unknown") == 0;
}

/* Whether a line that starts with the part's word is more than talk. */
static bool looks_like(const char *const *words, enum record_part part)
{
    switch (part) {
    case PART_RAFFLE:
    case PART_RECEIPT:
        return strcmp(words[2], "round") == 0;
    case PART_ENTRY:
        return looks_like_number(words[2]) || looks_like_number(words[3]);
    case PART_WINNER:
        return looks_like_number(words[1]);
    case PART_VOID:
        return looks_like_number(words[2]) && !*words[3];
    case PART_PRIZE:
        return looks_like_number(words[1]) && !*words[3];
    case PART_DRAWN:
        return is_unknown(words, part) || (looks_like_number(words[1]) && strchr(words[1], 'T'));
    default:
        return is_unknown(words, part) || strlen(words[1]) >= HEX_LOOKALIKE;
    }
}

static bool recognise(const char *const *words, enum record_part *part)
{
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        if (strcmp(words[0], forms[i].word) == 0) {
            *part = (enum record_part)i;
            return looks_like(words, *part);
        }
    }
    return false;
}

bool paste_next(struct paste *paste)
{
    while (paste->at < paste->end) {
        read_line(paste);
        char *rest = after_prompt(paste->text.data);
        for (size_t i = 0; i < PASTE_WORDS; i++)
            paste->words[i] = words_next(&rest);
        if (recognise(paste->words, &paste->part))
            return true;
    }
    return false;
}

const char *paste_word(enum record_part part)
{
    return forms[part].word;
}

const char *paste_pattern(enum record_part part)
{
    return forms[part].pattern;
}

bool paste_check_form(const struct paste *paste, struct error *error)
{
    size_t count = is_unknown(paste->words, paste->part) ? 2 : forms[paste->part].word_count;
    return (*paste->words[count - 1] && !*paste->words[count]) ||
           error_set(error, "expected '%s'", forms[paste->part].pattern);
}

bool paste_hex(const struct paste *paste, struct seed *bytes, struct error *error)
{
    return seed_from_hex(paste->words[1], bytes) ||
           error_set(error, "the %s must be %d hexadecimal digits",
                     paste->part == PART_FOR ? "commitment" : paste->words[0], 2 * SEED_BYTES);
}

/* The label is a hash of the text, so a number has only one spelling. */
bool paste_count(const char *word, const char *what, int64_t *count, struct error *error)
{
    if (*word >= '1' && *word <= '9' && !strchr(word, ',') && !words_to_int(word, count))
        return true;
    return error_set(error, "the %s must be a plain number from 1 to %" PRId64 ", not '%.40s'",
                     what, INT64_MAX, word);
}

bool paste_name(struct arena *arena, const char *word, const char **name, struct error *error)
{
    *name = arena_text(arena, word);
    return draw_name_is_valid(word) ||
           error_set(error, "'%.40s' is not a lower-case name of up to %d characters", word,
                     DRAW_NAME_LIMIT);
}
