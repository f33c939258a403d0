/* Between Lua's values and ours. Tables are copied either way, and a script's copy is read-only, so
 * that changing it in the hope of changing the variable is an error. */
#include "private.h"

#include <stdlib.h>
#include <string.h>

enum { SLOTS_PER_LEVEL = 8, UNITS_PER_VALUE = 4 };

struct sort_key {
    const char *text; /* NULL for a number */
    size_t length;
    lua_Integer number;
};

static int compare_keys(const void *left, const void *right)
{
    const struct sort_key *a = left, *b = right;
    if (!a->text || !b->text)
        return a->text ? 1 : b->text ? -1 : (a->number > b->number) - (a->number < b->number);
    int order = memcmp(a->text, b->text, a->length < b->length ? a->length : b->length);
    return order ? order : (a->length > b->length) - (a->length < b->length);
}

lua_Integer push_sorted_keys(lua_State *lua, int table)
{
    struct sort_key *keys = NULL;
    size_t count = 0, capacity = 0;
    bool sortable = true;
    table = lua_absindex(lua, table);
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        struct sort_key key = {0};
        if (lua_type(lua, -2) == LUA_TSTRING)
            key.text = lua_tolstring(lua, -2, &key.length);
        else if (lua_isinteger(lua, -2))
            key.number = lua_tointeger(lua, -2);
        else
            sortable = false;
        keys = alloc_room(keys, count, &capacity, sizeof *keys);
        keys[count++] = key;
    }
    if (count)
        qsort(keys, count, sizeof *keys, compare_keys);
    lua_createtable(lua, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        if (keys[i].text)
            lua_pushlstring(lua, keys[i].text, keys[i].length);
        else
            lua_pushinteger(lua, keys[i].number);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    free(keys);
    return sortable ? (lua_Integer)count : -1;
}

static struct value from_lua(lua_State *lua, int index, int depth);

/* Whether the sorted keys on top of the stack are exactly 1 to `count`. */
static bool keys_make_a_list(lua_State *lua, lua_Integer count)
{
    lua_rawgeti(lua, -1, 1);
    lua_rawgeti(lua, -2, count);
    bool is_list =
        lua_isinteger(lua, -1) && lua_tointeger(lua, -1) == count && lua_tointeger(lua, -2) == 1;
    lua_pop(lua, 2);
    return is_list || !count;
}

static struct value table_from_lua(lua_State *lua, int index, int depth)
{
    struct tx *tx = script_of(lua)->tx;
    if (depth > VALUE_DEPTH_LIMIT) {
        tx_fault(tx, "a table holds itself, or is nested too deep (the limit is %d)",
                 VALUE_DEPTH_LIMIT);
        return NIL;
    }
    push_contents(lua, index);
    lua_Integer count = push_sorted_keys(lua, -1);
    if (count < 0)
        tx_fault(tx, "a table's keys must be strings or whole numbers");
    struct value table = keys_make_a_list(lua, count) ? array_new() : mapping_new();
    for (lua_Integer i = 1; i <= count && !tx_is_doomed(tx); i++) {
        lua_rawgeti(lua, -1, i);
        struct value key = table.type == VALUE_MAPPING ? from_lua(lua, -1, depth) : NIL;
        lua_rawget(lua, -3);
        struct value item = from_lua(lua, -1, depth + 1);
        lua_pop(lua, 1);
        if (item.type != VALUE_NIL && table.type == VALUE_ARRAY)
            array_push_take(table, item);
        else if (item.type != VALUE_NIL)
            mapping_put_take(table, key, item);
        value_release(key);
    }
    lua_pop(lua, 2);
    return table;
}

static struct value function_from_lua(lua_State *lua, int index)
{
    struct script *script = script_of(lua);
    if (!script->loader) {
        tx_fault(script->tx, "a function cannot be kept or passed to the game; pass its name");
        return NIL;
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script->functions);
    lua_pushvalue(lua, index);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    lua_pop(lua, 1);
    lua_pushvalue(lua, index);
    return (struct value){.type = VALUE_FUNCTION, .integer = luaL_ref(lua, LUA_REGISTRYINDEX)};
}

static struct value from_lua(lua_State *lua, int index, int depth)
{
    index = lua_absindex(lua, index);
    size_t length = lua_type(lua, index) == LUA_TSTRING ? lua_rawlen(lua, index) : 0;
    if (!budget_spend(script_of(lua), UNITS_PER_VALUE + (int64_t)length / 16) ||
        !lua_checkstack(lua, SLOTS_PER_LEVEL))
        return NIL;
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN:
        return value_bool(lua_toboolean(lua, index));
    case LUA_TNUMBER:
        return lua_isinteger(lua, index) ? value_int(lua_tointeger(lua, index))
                                         : value_float(lua_tonumber(lua, index));
    case LUA_TSTRING:
        return string_new_bytes(lua_tostring(lua, index), length);
    case LUA_TTABLE:
        return table_from_lua(lua, index, depth);
    case LUA_TFUNCTION:
        return function_from_lua(lua, index);
    case LUA_TUSERDATA:
        return (struct value){.type = VALUE_OBJECT,
                              .integer = *(int64_t *)lua_touserdata(lua, index)};
    default:
        return NIL;
    }
}

struct value value_from_lua(lua_State *lua, int index)
{
    return from_lua(lua, index, 1);
}

static void table_to_lua(lua_State *lua, struct value value)
{
    lua_createtable(lua, (int)array_count(value), (int)mapping_count(value));
    struct script *script = script_of(lua);
    for (size_t i = 0; i < array_count(value) && budget_spend(script, UNITS_PER_VALUE); i++) {
        value_to_lua(lua, array_get(value, i));
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    MAPPING_EACH (pair, value) {
        if (!budget_spend(script, UNITS_PER_VALUE))
            break;
        if (pair->key.type != VALUE_INT && pair->key.type != VALUE_STRING)
            continue;
        value_to_lua(lua, pair->key);
        value_to_lua(lua, pair->value);
        lua_rawset(lua, -3);
    }
    freeze_table(lua, -1);
}

void value_to_lua(lua_State *lua, struct value value)
{
    lua_checkstack(lua, SLOTS_PER_LEVEL);
    switch (value.type) {
    case VALUE_NIL:
        lua_pushnil(lua);
        break;
    case VALUE_BOOL:
        lua_pushboolean(lua, (int)value.integer);
        break;
    case VALUE_INT:
        lua_pushinteger(lua, value.integer);
        break;
    case VALUE_FLOAT:
        lua_pushnumber(lua, value.real);
        break;
    case VALUE_STRING:
        lua_pushlstring(lua, value.string->text, value.string->length);
        break;
    case VALUE_ARRAY:
    case VALUE_MAPPING:
        table_to_lua(lua, value);
        break;
    case VALUE_OBJECT:
        *(int64_t *)lua_newuserdatauv(lua, sizeof value.integer, 0) = value.integer;
        luaL_setmetatable(lua, OBJECT_TYPE);
        break;
    case VALUE_FUNCTION:
        lua_rawgeti(lua, LUA_REGISTRYINDEX, value.integer);
        break;
    }
}
