#include "rules/paste.h"

#include "base/words.h"

#include <ctype.h>
#include <string.h>

/* A word this long after "seed" or "commitment" is meant to be one, and is not talk. */
enum { HEX_LOOKALIKE = 24 };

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

static bool recognise(const char *const *words, enum record_part *part)
{
    if (strcmp(words[0], "raffle") == 0 && strcmp(words[2], "round") == 0)
        *part = PART_RAFFLE;
    else if (strcmp(words[0], "commitment") == 0 && strlen(words[1]) >= HEX_LOOKALIKE)
        *part = PART_COMMITMENT;
    else if (strcmp(words[0], "seed") == 0 && strlen(words[1]) >= HEX_LOOKALIKE)
        *part = PART_SEED;
    else if (strcmp(words[0], "entry") == 0 &&
             (looks_like_number(words[2]) || looks_like_number(words[3])))
        *part = PART_ENTRY;
    else if (strcmp(words[0], "winner") == 0 && looks_like_number(words[1]))
        *part = PART_WINNER;
    else
        return false;
    return true;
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
