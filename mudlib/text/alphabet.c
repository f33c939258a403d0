/* Transliteration into Latin-1 and ASCII, and folding for comparison. */
#include "text/screen.h"

#include "base/utf8.h"
#include "base/words.h"

#include <ctype.h>
#include <string.h>

/* A control, which is never shown. It keeps a % and a ^ from meeting and making a colour code. */
#define SEPARATOR "\x01"

enum { LONGEST_DECOMPOSITION = 18 };

/* What Unicode's own decompositions do not cover. */
static const struct {
    int32_t first, last;
    const char *text;
} spellings[] = {
    {0xa1, 0xa1, "!"},       {0xa2, 0xa2, "c"},      {0xa3, 0xa3, "GBP"},
    {0xa9, 0xa9, "(c)"},     {0xab, 0xab, "\""},     {0xad, 0xad, SEPARATOR},
    {0xae, 0xae, "(R)"},     {0xb0, 0xb0, "deg"},    {0xb1, 0xb1, "+/-"},
    {0xb4, 0xb4, "'"},       {0xb7, 0xb7, "."},      {0xbb, 0xbb, "\""},
    {0xc6, 0xc6, "AE"},      {0xd0, 0xd0, "D"},      {0xd7, 0xd7, "x"},
    {0xd8, 0xd8, "O"},       {0xde, 0xde, "Th"},     {0xdf, 0xdf, "ss"},
    {0xe6, 0xe6, "ae"},      {0xf0, 0xf0, "d"},      {0xf7, 0xf7, "/"},
    {0xf8, 0xf8, "o"},       {0xfe, 0xfe, "th"},     {0x110, 0x110, "D"},
    {0x111, 0x111, "d"},     {0x131, 0x131, "i"},    {0x141, 0x141, "L"},
    {0x142, 0x142, "l"},     {0x152, 0x152, "OE"},   {0x153, 0x153, "oe"},
    {0x2010, 0x2013, "-"},   {0x2014, 0x2015, "--"}, {0x2018, 0x201b, "'"},
    {0x201c, 0x201f, "\""},  {0x2022, 0x2022, "*"},  {0x2044, 0x2044, "/"},
    {0x20ac, 0x20ac, "EUR"}, {0x2190, 0x2190, "<-"}, {0x2192, 0x2192, "->"},
    {0x2212, 0x2212, "-"},   {0x2260, 0x2260, "!="}, {0x2264, 0x2264, "<="},
    {0x2265, 0x2265, ">="},  {0x2500, 0x2501, "-"},  {0x2502, 0x2503, "|"},
    {0x2504, 0x257f, "+"},   {0x2580, 0x259f, "#"},  {0x2605, 0x2606, "*"},
};

static const char *spelling_of(int32_t code)
{
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (code >= spellings[i].first && code <= spellings[i].last)
            return spellings[i].text;
    return NULL;
}

static void add_part(struct buffer *out, int32_t code, int32_t highest)
{
    const char *spelling = spelling_of(code);
    if (code == '%' || code == '^')
        buffer_printf(out, SEPARATOR "%c" SEPARATOR, (char)code);
    else if (code <= highest)
        utf8_add(out, code);
    else if (spelling)
        buffer_add_text(out, spelling);
    else
        buffer_add_text(out, utf8proc_charwidth(code) ? "?" : SEPARATOR);
}

static void add_stand_in(struct buffer *out, int32_t code, int32_t highest)
{
    int32_t parts[LONGEST_DECOMPOSITION] = {code};
    int boundary = 0;
    utf8proc_ssize_t count = 1;
    if (!spelling_of(code))
        count = utf8proc_decompose_char(code, parts, LONGEST_DECOMPOSITION,
                                        UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, &boundary);
    if (count < 1 || count > LONGEST_DECOMPOSITION) {
        buffer_add_byte(out, '?');
        return;
    }
    for (utf8proc_ssize_t i = 0; i < count; i++)
        add_part(out, parts[i], highest);
}

const char *alphabet_fit(struct arena *arena, const char *markup, enum alphabet alphabet)
{
    if (alphabet == ALPHABET_UTF8)
        return markup;
    int32_t highest = alphabet == ALPHABET_LATIN1 ? 0xff : 0x7f;
    struct buffer *out = arena_buffer(arena);
    while (*markup) {
        struct character character = utf8_read(markup, strnlen(markup, UTF8_LONGEST));
        if (character.code <= highest || utf8_is_control(character.code))
            utf8_add(out, character.code);
        else
            add_stand_in(out, character.code, highest);
        markup += character.length;
    }
    return buffer_text(out);
}

static void add_folded(struct buffer *out, int32_t code)
{
    enum { FIRST_ACCENT = 0x300, LAST_ACCENT = 0x36f, ACUTE = 0xb4 };
    int32_t parts[LONGEST_DECOMPOSITION];
    int boundary = 0;
    utf8proc_ssize_t count = utf8proc_decompose_char(
        code == '`' || code == ACUTE ? '\'' : code, parts, LONGEST_DECOMPOSITION,
        UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_LUMP | UTF8PROC_IGNORE,
        &boundary);
    /* Other scripts' marks stay, since they are vowels or make another letter. */
    for (utf8proc_ssize_t i = 0; i < count && i < LONGEST_DECOMPOSITION; i++) {
        const char *spelling = spelling_of(parts[i]);
        if (spelling)
            buffer_add_text(out, spelling);
        else if (parts[i] < FIRST_ACCENT || parts[i] > LAST_ACCENT)
            utf8_add(out, parts[i]);
    }
}

char *alphabet_fold(struct arena *arena, const char *text)
{
    const char *at = text;
    while (*at && isascii(*at) && *at != '`')
        at++;
    if (!*at)
        return words_lower(arena_copy(arena, text, (size_t)(at - text)));
    struct buffer *out = arena_buffer(arena);
    buffer_add(out, text, (size_t)(at - text));
    while (*at) {
        struct character character = utf8_read(at, strnlen(at, UTF8_LONGEST));
        add_folded(out, character.code);
        at += character.length;
    }
    return words_lower(out->data);
}
