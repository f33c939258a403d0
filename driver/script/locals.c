/* File-level locals, the one place where a hook could still leave state in the interpreter. They
 * are the upvalues of the file's functions. Each file has a record of them as they were when it had
 * loaded, and after a hook, whatever differs is put back and reported.
 *
 * A record is a thread, used for its stack alone, which is the quickest of Lua's stores to read. */
#include "private.h"

#include "base/log.h"

#include <math.h>
#include <stdlib.h>

/* The slots for one local, counted from its first. */
enum { FUNCTION, NUMBER, ORIGINAL, SLOTS };

struct file_in_use {
    lua_State *record;
    int function; /* the handle by which it was reached */
};

/* Adds the upvalues of the function on top of the stack that are not yet in the set below it. */
static void record_upvalues(lua_State *lua, lua_State *record)
{
    for (int number = 1; lua_upvalueid(lua, -1, number); number++) {
        void *id = lua_upvalueid(lua, -1, number);
        bool is_known = lua_rawgetp(lua, -2, id) != LUA_TNIL;
        lua_pop(lua, 1);
        if (is_known)
            continue;
        if (!lua_checkstack(record, SLOTS + 2)) {
            tx_fault(script_of(lua)->tx, "a file's functions keep too many locals");
            return;
        }
        lua_pushboolean(lua, true);
        lua_rawsetp(lua, -3, id);
        lua_pushvalue(lua, -1);
        lua_pushinteger(lua, number);
        lua_getupvalue(lua, -2, number);
        lua_xmove(lua, record, SLOTS);
    }
}

void locals_record(lua_State *lua, int reached)
{
    struct script *script = script_of(lua);
    if (script->recorded == script->handle_count)
        return;
    reached = lua_absindex(lua, reached);
    lua_State *record = lua_newthread(lua);
    luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_newtable(lua);
    for (lua_Integer i = 1; lua_rawgeti(lua, reached, i) != LUA_TNIL; i++) {
        if (lua_isfunction(lua, -1))
            record_upvalues(lua, record);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 2);
    for (size_t i = script->recorded; i < script->handle_count; i++)
        script->handles[i].record = record;
}

void locals_watch(struct script *script, int function)
{
    lua_State *record = script->handles[function].record;
    for (size_t i = 0; i < script->in_use_count; i++)
        if (script->in_use[i].record == record)
            return;
    if (!record || !script->depth)
        return;
    script->in_use = alloc_room(script->in_use, script->in_use_count, &script->in_use_capacity,
                                sizeof *script->in_use);
    script->in_use[script->in_use_count++] = (struct file_in_use){record, function};
}

static bool is_nan(lua_State *lua, int index)
{
    return lua_type(lua, index) == LUA_TNUMBER && isnan(lua_tonumber(lua, index));
}

static void report(struct script *script, const char *place, const char *name, bool is_first_time)
{
    struct tx *tx = script->tx;
    const char *text =
        tx_format(tx,
                  "%s: a hook changed the file-level local '%s', which has been put back; keep it "
                  "in an object's variable",
                  place, name);
    faults_add(&tx_world(tx)->faults, tx_now(tx), text, "");
    if (is_first_time)
        log_warning("%s", text);
}

static void restore(struct script *script, struct file_in_use file)
{
    lua_State *record = file.record;
    for (int at = 1, top = lua_gettop(record); at < top; at += SLOTS) {
        /* The number is negative once the local has been logged. */
        int marked = (int)lua_tointeger(record, at + NUMBER), number = abs(marked);
        const char *name = lua_getupvalue(record, at + FUNCTION, number);
        bool is_same = lua_rawequal(record, -1, at + ORIGINAL)
                           ? lua_isinteger(record, -1) == lua_isinteger(record, at + ORIGINAL)
                           : is_nan(record, -1) && is_nan(record, at + ORIGINAL);
        lua_settop(record, top);
        if (is_same)
            continue;
        lua_pushvalue(record, at + ORIGINAL);
        lua_setupvalue(record, at + FUNCTION, number);
        lua_pushinteger(record, -number);
        lua_replace(record, at + NUMBER);
        const char *place = place_of_function(script, file.function);
        if (!place) {
            lua_pushvalue(record, at + FUNCTION);
            place = pop_place(record);
        }
        report(script, place, name, marked > 0);
    }
}

void locals_restore(struct script *script)
{
    for (size_t i = 0; i < script->in_use_count; i++)
        restore(script, script->in_use[i]);
    script->in_use_count = 0;
}
