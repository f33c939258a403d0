/* Entering Lua. Each entry runs on a thread of its own, since a thread that has failed keeps its
 * stack, and so can say where it was even when the failure was one of memory. */
#include "private.h"

#include "base/words.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { ENTRY_COST = 100, TRACE_LEVELS = 12, TRACE_BYTES = 4000 };

struct script *script_of(lua_State *lua)
{
    return *(struct script **)lua_getextraspace(lua);
}

/* The innermost line of script on the thread. */
static bool find_place(lua_State *thread, lua_Debug *place)
{
    for (int level = 0; lua_getstack(thread, level, place); level++)
        if (lua_getinfo(thread, "Sl", place) && place->currentline > 0)
            return true;
    return false;
}

static void add_trace(struct buffer *trace, lua_State *thread)
{
    lua_Debug call;
    int level = 0;
    for (;
         level < TRACE_LEVELS && trace->length < TRACE_BYTES && lua_getstack(thread, level, &call);
         level++) {
        lua_getinfo(thread, "Sln", &call);
        if (call.currentline <= 0)
            continue;
        buffer_printf(trace, "%s:%d: in ", call.source + 1, call.currentline);
        if (call.name)
            buffer_printf(trace, "%s()\n", call.name);
        else if (call.linedefined)
            buffer_printf(trace, "the function at line %d\n", call.linedefined);
        else
            buffer_add_text(trace, "the top of the file\n");
    }
    if (level == TRACE_LEVELS && lua_getstack(thread, level, &call))
        buffer_add_text(trace, "and more calls before those\n");
}

static void report_failure(struct script *script, lua_State *thread, int status)
{
    struct tx *tx = script->tx;
    const char *message = lua_type(thread, -1) == LUA_TSTRING
                              ? lua_tostring(thread, -1)
                              : "error() was called without a message";
    bool has_place = !tx_is_doomed(tx) && status != LUA_ERRMEM && strstr(message, ".lua:");
    if (status != LUA_ERRMEM)
        tx_fault(tx, "%s", message);
    else if (script->string_too_long)
        tx_fault(tx, "a string is too long (the limit is %d bytes)", STRING_LIMIT);
    else
        tx_fault(tx, "scripts are out of memory (the limit, script_memory_kib, is %" PRId64 ")",
                 script->limits.memory_bytes / 1024);
    add_trace(tx_trace(tx), thread);
    lua_Debug place;
    if (has_place)
        tx_locate_fault(tx, NULL);
    else if (find_place(thread, &place))
        tx_locate_fault(tx, tx_format(tx, "%s:%d", place.source + 1, place.currentline));
}

/* Runs the function and arguments that are on the thread's stack. */
static bool resume(struct script *script, lua_State *thread, int arguments, int *results)
{
    lua_State *caller = script->running;
    if (!budget_spend(script, ENTRY_COST))
        return false;
    if (!caller)
        budget_enter(script, thread);
    script->running = thread;
    script->string_too_long = false;
    script->lua_has_control = true;
    int status = lua_resume(thread, caller, arguments, results);
    script->lua_has_control = false;
    script->running = caller;
    if (!caller)
        budget_leave(script);
    if (status != LUA_OK)
        report_failure(script, thread, status);
    return !tx_is_doomed(script->tx);
}

/* The thread stays on the main stack until the caller pops it. */
static lua_State *push_thread(struct script *script, struct tx *tx, size_t slots)
{
    budget_open(script, tx);
    lua_checkstack(script->main, 2);
    lua_State *thread = lua_newthread(script->main);
    lua_checkstack(thread, (int)slots + LUA_MINSTACK);
    return thread;
}

static bool call_script(struct tx *tx, struct value function, struct call *call)
{
    struct script *script = tx_world(tx)->script;
    lua_State *thread = push_thread(script, tx, call->count);
    value_to_lua(thread, function);
    value_to_lua(thread, object_value(call->self));
    for (size_t i = 0; i < call->count; i++)
        value_to_lua(thread, call->args[i]);
    int results;
    if (resume(script, thread, (int)call->count + 1, &results) && results > 0)
        call->result = tx_hold_take(tx, value_from_lua(thread, -results));
    if (tx_is_doomed(tx) && lua_checkstack(thread, 1)) {
        lua_Debug place;
        value_to_lua(thread, function);
        lua_getinfo(thread, ">S", &place);
        tx_locate_fault(tx, tx_format(tx, "%s:%d", place.source + 1, place.linedefined));
    }
    lua_pop(script->main, 1);
    return !tx_is_doomed(tx);
}

bool script_call_on_copy(struct tx *tx, struct value function, struct value mapping,
                         struct value *changed, struct value *answer)
{
    struct script *script = tx_world(tx)->script;
    lua_State *lua = script->main, *thread = push_thread(script, tx, 0);
    value_to_lua(thread, function);
    value_to_lua(lua, mapping);
    push_contents(lua, -1);
    lua_pushvalue(lua, -1);
    lua_xmove(lua, thread, 1);
    *changed = *answer = NIL;
    int results;
    if (resume(script, thread, 1, &results)) {
        if (results > 0)
            *answer = tx_hold_take(tx, value_from_lua(thread, -results));
        *changed = tx_hold_take(tx, value_from_lua(lua, -1));
    }
    lua_pop(lua, 3);
    return !tx_is_doomed(tx);
}

/* Leaves the file's globals on the stack, under the compiled function that uses them. */
static bool compile(struct tx *tx, lua_State *thread, const char *name, struct bytes text)
{
    if (text.length >= 3 && memcmp(text.data, "\xef\xbb\xbf", 3) == 0)
        text = (struct bytes){text.data + 3, text.length - 3};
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
                     struct buffer *warnings)
{
    struct script *script = tx_world(tx)->script;
    lua_State *lua = script->main, *thread = push_thread(script, tx, 0);
    if (compile(tx, thread, name, (struct bytes){text, length})) {
        warn_of_assignments(thread, name, warnings);
        /* The list of the file's functions, which grows as it declares them, starts with its
         * globals. */
        lua_newtable(lua);
        lua_rotate(thread, -2, 1);
        lua_xmove(thread, lua, 1);
        lua_rawseti(lua, -2, 1);
        lua_pushvalue(lua, -1);
        script->functions = luaL_ref(lua, LUA_REGISTRYINDEX);
        script->loader = loader;
        int results;
        if (resume(script, thread, 0, &results))
            freeze_all(lua, -1);
        script->loader = NULL;
        luaL_unref(lua, LUA_REGISTRYINDEX, script->functions);
    }
    lua_settop(lua, 0);
    return !tx_is_doomed(tx);
}

/* Pops it. */
static void push_result(lua_State *thread, struct value results)
{
    struct value result =
        lua_isnil(thread, -1) || lua_isboolean(thread, -1) || lua_isfunction(thread, -1)
            ? NIL
            : value_from_lua(thread, -1);
    struct value parts[] = {string_new(lua_isboolean(thread, -1)
                                           ? lua_toboolean(thread, -1) ? "true" : "false"
                                           : luaL_typename(thread, -1)),
                            result};
    array_push_take(results, array_new_take(parts, result.type == VALUE_NIL ? 1 : 2));
    lua_pop(thread, 1);
}

struct value script_evaluate(struct tx *tx, const char *line, struct value globals)
{
    struct script *script = tx_world(tx)->script;
    lua_State *thread = push_thread(script, tx, 0);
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
        resume(script, thread, 0, &count);
    }
    for (int left = count; left > 0 && !tx_is_doomed(tx) && lua_checkstack(thread, 1); left--) {
        lua_pushvalue(thread, -left);
        push_result(thread, results);
    }
    lua_pop(script->main, 1);
    return results;
}

struct script *script_new(struct world *world, struct script_limits limits)
{
    struct script *script = alloc(sizeof *script);
    script->limits = limits;
    lua_State *lua = script->main = lua_newstate(budget_allocate, script);
    *(struct script **)lua_getextraspace(lua) = script;
    budget_watch(lua);
    define_object_type(lua);
    push_library(lua);
    script->library = luaL_ref(lua, LUA_REGISTRYINDEX);
    world->call_script = call_script;
    return script;
}

void script_free(struct script *script)
{
    lua_close(script->main);
    free(script);
}
