/* split, trim and regexp. */
#include "private.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <ctype.h>
#include <pcre2.h>
#include <string.h>

enum {
    PATTERN_LIMIT = 1000,
    CAPTURE_LIMIT = 32,
    HEAP_KIB = 8192,
    COMPILE_COST = 100,
    UNITS_PER_PATTERN_BYTE = 4,
    CODES_PER_UNIT = 4,
};

static struct bytes text_at(lua_State *lua, int index)
{
    size_t length;
    const char *text = luaL_checklstring(lua, index, &length);
    budget_spend_or_raise(lua, (int64_t)length / 16);
    return (struct bytes){text, length};
}

static void add_piece(lua_State *lua, const char *from, const char *to)
{
    budget_spend_or_raise(lua, UNITS_PER_VALUE);
    lua_pushlstring(lua, from, (size_t)(to - from));
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
}

static const char *skip(const char *at, const char *end, bool spaces)
{
    while (at < end && (isspace((unsigned char)*at) != 0) == spaces)
        at++;
    return at;
}

int text_split(lua_State *lua)
{
    struct bytes text = text_at(lua, 1);
    const char *at = text.data, *end = at + text.length;
    if (lua_isnoneornil(lua, 2)) {
        lua_newtable(lua);
        for (const char *word; (word = skip(at, end, true)) < end;)
            add_piece(lua, word, at = skip(word, end, false));
        return 1;
    }
    struct bytes separator = text_at(lua, 2);
    luaL_argcheck(lua, separator.length, 2, "the separator is empty");
    lua_newtable(lua);
    for (const char *found;
         (found = memmem(at, (size_t)(end - at), separator.data, separator.length));
         at = found + separator.length)
        add_piece(lua, at, found);
    add_piece(lua, at, end);
    return 1;
}

int text_trim(lua_State *lua)
{
    struct bytes text = text_at(lua, 1);
    const char *end = text.data + text.length, *start = skip(text.data, end, true);
    while (end > start && isspace((unsigned char)end[-1]))
        end--;
    lua_pushlstring(lua, start, (size_t)(end - start));
    return 1;
}

/* Compiling cannot be interrupted, and where case is ignored, it visits every code in a range. So
 * each character that could end a wide range is paid for first. */
static int64_t cost_of_compiling(struct bytes pattern)
{
    int64_t dashes = 0, wide = 0, widest = 0;
    bool ignores_case = false;
    for (const char *at = pattern.data; at < pattern.data + pattern.length; at++) {
        unsigned char byte = (unsigned char)*at;
        bool is_escape = byte == '\\' && at[1] && strchr("xoN", at[1]) && at[2] == '{';
        dashes += byte == '-';
        bool is_short = is_escape && strcspn(at, "}") <= strlen("\\x{ffff");
        wide += (byte >= 0xe0 && byte < 0xf0) || is_short;
        widest += byte >= 0xf0 || (is_escape && !is_short);
        if (byte == '(' && at[1] == '?')
            ignores_case |= memchr(at + 2, 'i', strspn(at + 2, "^imnsxJU")) != NULL;
    }
    int64_t codes = least(dashes, wide) * 0x10000 + least(dashes, widest) * 0x110000;
    return COMPILE_COST + UNITS_PER_PATTERN_BYTE * (int64_t)pattern.length +
           (ignores_case ? codes / CODES_PER_UNIT : 0);
}

/* PCRE2's match limit starts afresh at each place in the text, and knows nothing of time. So every
 * step is paid for too. */
static int pay_for_step(pcre2_callout_block *step, void *script)
{
    (void)step;
    return budget_spend(script, 1) ? 0 : PCRE2_ERROR_CALLOUT;
}

/* Where each result starts and ends. */
struct captures {
    size_t count, bounds[2 * CAPTURE_LIMIT];
};

static const char *reason_for(struct tx *tx, int code)
{
    PCRE2_UCHAR reason[256];
    pcre2_get_error_message(code, reason, sizeof reason);
    return arena_text(tx_arena(tx), (const char *)reason);
}

static void match(struct script *script, const pcre2_code *code, struct bytes text,
                  struct captures *captures)
{
    uint32_t groups;
    pcre2_pattern_info(code, PCRE2_INFO_CAPTURECOUNT, &groups);
    if (groups > CAPTURE_LIMIT) {
        tx_fault(script->tx, "regexp(): a pattern may have at most %d groups", CAPTURE_LIMIT);
        return;
    }
    pcre2_match_data *found = pcre2_match_data_create_from_pattern(code, NULL);
    pcre2_match_context *limits = pcre2_match_context_create(NULL);
    int status = PCRE2_ERROR_NOMEMORY;
    if (found && limits) {
        pcre2_set_callout(limits, pay_for_step, script);
        pcre2_set_heap_limit(limits, HEAP_KIB);
        pcre2_set_match_limit(
            limits, (uint32_t)least(script->limits.instructions - script->spent, UINT32_MAX));
        status = pcre2_match(code, (PCRE2_SPTR)text.data, text.length, 0, 0, found, limits);
    }
    if (status > 0) {
        captures->count = groups ? groups : 1;
        memcpy(captures->bounds, pcre2_get_ovector_pointer(found) + (groups ? 2 : 0),
               2 * captures->count * sizeof(size_t));
    } else if (status == PCRE2_ERROR_MATCHLIMIT) {
        budget_spend(script, INT64_MAX);
    } else if (status != PCRE2_ERROR_NOMATCH) {
        tx_fault(script->tx, "regexp(): %s", reason_for(script->tx, status));
    }
    pcre2_match_context_free(limits);
    pcre2_match_data_free(found);
}

int text_regexp(lua_State *lua)
{
    struct script *script = script_of(lua);
    struct bytes text = text_at(lua, 1), pattern = text_at(lua, 2);
    if (pattern.length > PATTERN_LIMIT)
        return luaL_error(lua, "regexp(): a pattern may have at most %d bytes", PATTERN_LIMIT);
    budget_expect_work(script);
    budget_spend_or_raise(lua, cost_of_compiling(pattern));
    int problem;
    PCRE2_SIZE offset;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)pattern.data, pattern.length,
                                     PCRE2_UTF | PCRE2_MATCH_INVALID_UTF | PCRE2_AUTO_CALLOUT |
                                         PCRE2_NEVER_BACKSLASH_C,
                                     &problem, &offset, NULL);
    struct captures captures = {0};
    if (code)
        match(script, code, text, &captures);
    else
        tx_fault(script->tx, "regexp(): the pattern is wrong after %zu bytes: %s", offset,
                 reason_for(script->tx, problem));
    pcre2_code_free(code);
    budget_spend_or_raise(lua, 0);

    luaL_checkstack(lua, CAPTURE_LIMIT, NULL);
    lua_pushnil(lua);
    for (size_t i = 0; i < captures.count; i++) {
        size_t start = captures.bounds[2 * i], end = captures.bounds[2 * i + 1];
        /* A group that took no part is empty, so that any match counts as true. */
        lua_pushlstring(lua, start < end ? text.data + start : "", start < end ? end - start : 0);
    }
    return captures.count ? (int)captures.count : 1;
}
