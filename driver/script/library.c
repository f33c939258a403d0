/* The part of Lua's library that scripts get. Left out is whatever reaches outside, catches errors,
 * sets metatables, backtracks, or differs from run to run. What can do much work in one call pays
 * for it first. */
#include "private.h"

#include <lualib.h>
#include <string.h>

/* Calls the original function, which is the wrapper's upvalue. */
static int call_original(lua_State *lua)
{
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

static int paid_rep(lua_State *lua)
{
    budget_spend_or_raise(lua, luaL_checkinteger(lua, 2));
    return call_original(lua);
}

/* Adding to the end of a list is cheap; the rest walk it. */
static int paid_insert(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    budget_spend_or_raise(lua, lua_gettop(lua) > 2 ? luaL_len(lua, 1) : 0);
    return call_original(lua);
}

static int paid_by_length(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    budget_spend_or_raise(lua, luaL_len(lua, 1));
    return call_original(lua);
}

/* The range may be far longer than the list. */
static int paid_unpack(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_Number count = (lua_Number)luaL_optinteger(lua, 3, luaL_len(lua, 1)) -
                       (lua_Number)luaL_optinteger(lua, 2, 1);
    budget_spend_or_raise(lua, count < 0 ? 0 : count < INT32_MAX ? (int64_t)count : INT32_MAX);
    return call_original(lua);
}

static int paid_comparison(lua_State *lua)
{
    budget_spend_or_raise(lua, 2);
    if (!lua_isnil(lua, lua_upvalueindex(1)))
        return call_original(lua);
    lua_pushboolean(lua, lua_compare(lua, 1, 2, LUA_OPLT));
    return 1;
}

static int paid_sort(lua_State *lua)
{
    lua_settop(lua, 2);
    lua_pushcclosure(lua, paid_comparison, 1);
    return call_original(lua);
}

/* string.find, with the text taken as it is and never as a pattern. */
static int plain_find(lua_State *lua)
{
    size_t length, wanted_length;
    const char *text = luaL_checklstring(lua, 1, &length),
               *wanted = luaL_checklstring(lua, 2, &wanted_length);
    lua_Integer start = luaL_optinteger(lua, 3, 1);
    size_t from = (size_t)greatest(0, start > 0   ? start - 1
                                      : start < 0 ? (int64_t)length + start
                                                  : 0);
    budget_spend_or_raise(lua, (int64_t)length / 16);
    const char *found =
        from > length ? NULL : memmem(text + from, length - from, wanted, wanted_length);
    if (!found) {
        lua_pushnil(lua);
        return 1;
    }
    lua_pushinteger(lua, found - text + 1);
    lua_pushinteger(lua, found - text + (lua_Integer)wanted_length);
    return 2;
}

/* Its upvalues are the table, its sorted keys, and how many of them have been visited. */
static int next_in_order(lua_State *lua)
{
    lua_Integer at = lua_tointeger(lua, lua_upvalueindex(3));
    while (lua_rawgeti(lua, lua_upvalueindex(2), ++at) != LUA_TNIL) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
            lua_pushinteger(lua, at);
            lua_replace(lua, lua_upvalueindex(3));
            return 2;
        }
        lua_pop(lua, 2);
    }
    return 1;
}

static int ordered_pairs(lua_State *lua)
{
    struct script *script = script_of(lua);
    luaL_checktype(lua, 1, LUA_TTABLE);
    push_contents(lua, 1);
    script->lua_has_control = false;
    lua_Integer count = push_sorted_keys(lua, -1);
    script->lua_has_control = true;
    if (count < 0)
        return luaL_error(lua, "pairs() needs a table whose keys are strings or whole numbers");
    budget_spend_or_raise(lua, 4 * count);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_in_order, 3);
    return 1;
}

/* merge(list, ...) gives one list of all their entries. */
static int merge(lua_State *lua)
{
    int lists = lua_gettop(lua);
    lua_Integer count = 0;
    lua_newtable(lua);
    for (int list = 1; list <= lists; list++) {
        luaL_checktype(lua, list, LUA_TTABLE);
        lua_Integer length = luaL_len(lua, list);
        budget_spend_or_raise(lua, length);
        for (lua_Integer i = 1; i <= length; i++) {
            lua_geti(lua, list, i);
            lua_rawseti(lua, -2, ++count);
        }
    }
    return 1;
}

static int seeded_below(lua_State *lua)
{
    lua_Integer bound = luaL_checkinteger(lua, 1);
    luaL_argcheck(lua, bound >= 1, 1, "must be at least 1");
    budget_spend_or_raise(lua, 20);
    lua_pushinteger(
        lua, (lua_Integer)stream_below(lua_touserdata(lua, lua_upvalueindex(1)), (uint128)bound));
    return 1;
}

/* seeded(seed, label) gives below(n) on a stream of its own. */
static int seeded(lua_State *lua)
{
    struct seed seed = seed_from_text(luaL_checkstring(lua, 1));
    const char *label = luaL_checkstring(lua, 2);
    if (script_of(lua)->loader)
        return luaL_error(
            lua, "seeded() works only inside a hook: a stream is state, which a file may not keep");
    if (strlen(label) > STREAM_LABEL_LIMIT)
        return luaL_error(lua, "a stream's label is too long (the limit is %d bytes)",
                          STREAM_LABEL_LIMIT);
    *(struct stream *)lua_newuserdatauv(lua, sizeof(struct stream), 0) = stream_start(&seed, label);
    lua_pushcclosure(lua, seeded_below, 1);
    return 1;
}

/* Replaces the module on top of the stack by a table of the named functions and the wrapped ones.
 */
static void select_from(lua_State *lua, const char *const *names, const luaL_Reg *wrappers)
{
    lua_newtable(lua);
    for (; *names; names++) {
        lua_getfield(lua, -2, *names);
        lua_setfield(lua, -2, *names);
    }
    for (; wrappers->name; wrappers++) {
        lua_getfield(lua, -2, wrappers->name);
        lua_pushcclosure(lua, wrappers->func, 1);
        lua_setfield(lua, -2, wrappers->name);
    }
    lua_remove(lua, -2);
}

static void add_module(lua_State *lua, const char *name, lua_CFunction open,
                       const char *const *names, const luaL_Reg *wrappers)
{
    luaL_requiref(lua, name, open, false);
    select_from(lua, names, wrappers);
    freeze_table(lua, -1);
    lua_setfield(lua, -2, name);
}

void push_library(lua_State *lua)
{
    static const char *const base[] = {"assert",   "error",    "ipairs", "select",
                                       "tonumber", "tostring", "type",   NULL};
    static const char *const string[] = {"byte",    "char", "format", "len", "lower",
                                         "reverse", "sub",  "upper",  NULL};
    static const char *const math[] = {
        "abs",        "ceil", "exp",        "floor", "fmod", "huge",      "log",  "max",
        "maxinteger", "min",  "mininteger", "pi",    "sqrt", "tointeger", "type", NULL};
    static const char *const table[] = {"pack", NULL};
    static const luaL_Reg base_wrappers[] = {
        {"pairs", ordered_pairs}, {"merge", merge}, {"seeded", seeded}, {0}};
    static const luaL_Reg string_wrappers[] = {{"find", plain_find}, {"rep", paid_rep}, {0}};
    static const luaL_Reg table_wrappers[] = {
        {"concat", paid_by_length}, {"insert", paid_insert}, {"remove", paid_by_length},
        {"sort", paid_sort},        {"unpack", paid_unpack}, {0},
    };
    static const luaL_Reg no_wrappers[] = {{0}};

    luaL_requiref(lua, LUA_GNAME, luaopen_base, false);
    select_from(lua, base, base_wrappers);
    add_module(lua, "string", luaopen_string, string, string_wrappers);
    add_module(lua, "math", luaopen_math, math, no_wrappers);
    add_module(lua, "table", luaopen_table, table, table_wrappers);

    /* Strings reach their methods through a metatable, which still points at the whole module. */
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_getfield(lua, -3, "string");
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 2);
}
