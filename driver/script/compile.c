/* Running source text: an area's file, or a wizard's line. */
#include "private.h"

#include "base/utf8.h"
#include "base/words.h"

#include <string.h>

/* Leaves the file's globals on the stack, under the compiled function that uses them. */
static bool compile(struct tx *tx, lua_State *thread, const char *name, struct bytes text)
{
    lua_newtable(thread);
    lua_newtable(thread);
    lua_rawgeti(thread, LUA_REGISTRYINDEX, script_of(thread)->library);
    lua_setfield(thread, -2, "__index");
    lua_setmetatable(thread, -2);
    if (luaL_loadbufferx(thread, text.data, text.length, tx_format(tx, "@%s", name), "t") !=
        LUA_OK) {
        const char *message = lua_tostring(thread, -1);
        if (strstr(message, "near '<\\"))
            message = tx_format(tx, "%s; is that a curled quote or a no-break space?", message);
        return strstr(message, ".lua:") ? tx_fault(tx, "%s", message)
                                        : tx_fault(tx, "%s:1: %s", name, message);
    }
    lua_pushvalue(thread, -2);
    lua_setupvalue(thread, -2, 1);
    return true;
}

bool script_run_file(struct tx *tx, const char *name, const char *text, size_t length, void *loader,
                     struct value *returned)
{
    size_t bad_line = utf8_first_bad_line(text, length), mark = utf8_mark_length(text, length);
    if (bad_line)
        return tx_fault(tx, "%s:%zu: " NOT_UTF8, name, bad_line);
    struct script *script = tx_world(tx)->script;
    lua_State *lua = script->main, *thread = entry_begin(script, tx, 0);
    if (compile(tx, thread, name, (struct bytes){text + mark, length - mark})) {
        /* The list of the file's functions, which grows as it declares them, starts with its
         * globals. */
        lua_newtable(lua);
        lua_rotate(thread, -2, 1);
        lua_xmove(thread, lua, 1);
        lua_rawseti(lua, -2, 1);
        lua_pushvalue(lua, -1);
        script->functions = luaL_ref(lua, LUA_REGISTRYINDEX);
        script->loader = loader;
        script->loading = name;
        int results;
        bool has_run = entry_run(script, thread, 0, &results);
        /* What it did to another file's locals must not go into its own record of them. */
        locals_restore(script);
        if (has_run) {
            if (returned && results && !lua_isnil(thread, -results)) {
                lua_checkstack(thread, LUA_MINSTACK);
                *returned = handle_from_lua(thread, lua_absindex(thread, -results));
            }
            freeze_all(lua, -1);
            locals_record(lua, -1);
        }
        script->recorded = script->handle_count;
        script->loader = NULL;
        luaL_unref(lua, LUA_REGISTRYINDEX, script->functions);
    }
    lua_settop(lua, 0);
    return entry_end(script, thread);
}

/* Pops it. */
static void push_result(lua_State *thread, struct value results)
{
    struct value result =
        lua_isnil(thread, -1) || lua_isfunction(thread, -1) ? NIL : value_from_lua(thread, -1);
    struct value parts[] = {string_new(type_name_at(thread, -1)), result};
    array_push_take(results, array_new_take(parts, result.type == VALUE_NIL ? 1 : 2));
    lua_pop(thread, 1);
}

struct value script_evaluate(struct tx *tx, const char *line, struct value globals)
{
    struct script *script = tx_world(tx)->script;
    lua_State *thread = entry_begin(script, tx, 0);
    const char *expression = tx_format(tx, "return %s", line);
    /* An unfinished expression is best complained of as one. */
    if (luaL_loadbufferx(thread, expression, strlen(expression), "", "t") == LUA_OK ||
        words_end_with(lua_tostring(thread, -1), "near <eof>"))
        line = expression;
    lua_settop(thread, 0);
    struct value results = tx_hold_take(tx, array_new());
    int count = 0;
    if (compile(tx, thread, "eval.lua", (struct bytes){line, strlen(line)})) {
        MAPPING_EACH (pair, globals) {
            value_to_lua(thread, pair->value);
            lua_setfield(thread, 1, value_as_text(pair->key));
        }
        lua_remove(thread, 1);
        entry_run(script, thread, 0, &count);
    }
    for (int left = count; left > 0 && !tx_is_doomed(tx) && lua_checkstack(thread, 1); left--) {
        lua_pushvalue(thread, -left);
        push_result(thread, results);
    }
    entry_end(script, thread);
    return results;
}
