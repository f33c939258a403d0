/* What a script may spend. Instructions, allocation and the work of library calls all draw on one
 * budget. Scripts have no pcall, so nothing can swallow the error when it runs out. */
#include "private.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

enum {
    HOOK_INTERVAL = 100,
    BYTES_PER_UNIT = 128,
    CPU_CHECK_INTERVAL = 2000,
    /* A few instructions, such as comparing long strings, cost far more than the rest. */
    CPU_NS_PER_UNIT = 1000,
    LEAST_CPU_NS = 250 * 1000 * 1000,
};

void *budget_allocate(void *context, void *block, size_t old_size, size_t size)
{
    struct script *script = context;
    int64_t growth = (int64_t)size - (block ? (int64_t)old_size : 0);
    if (growth > 0 && script->lua_has_control) {
        /* For a new block, Lua passes the type of what it is for in place of the old size. */
        script->string_too_long = !block && old_size == LUA_TSTRING && size > STRING_LIMIT + 32;
        if (script->string_too_long || growth > script->limits.memory_bytes - script->memory)
            return NULL;
        script->spent += growth / BYTES_PER_UNIT;
    }
    script->memory += growth;
    if (size)
        return alloc_resize(block, size, 1);
    free(block);
    return NULL;
}

/* Lua collects before it gives up on most allocations, but not on its library's buffers. So the
 * garbage of one transaction must not be left to fill the room that the next one needs. */
static void collect_if_crowded(struct script *script)
{
    int64_t garbage = script->memory - script->memory_after_collection;
    if (garbage <= script->limits.memory_bytes - script->memory)
        return;
    lua_gc(script->main, LUA_GCCOLLECT);
    script->memory_after_collection = script->memory;
}

void budget_open(struct script *script, struct tx *tx)
{
    script->tx = tx;
    if (script->serial == tx_serial(tx))
        return;
    script->serial = tx_serial(tx);
    script->spent = script->cpu_start_ns = 0;
    script->next_cpu_check = CPU_CHECK_INTERVAL;
    collect_if_crowded(script);
}

static bool cpu_time_is_up(struct script *script)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    int64_t now_ns = (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
    script->next_cpu_check = script->spent + CPU_CHECK_INTERVAL;
    if (!script->cpu_start_ns)
        script->cpu_start_ns = now_ns;
    return now_ns - script->cpu_start_ns >
           greatest(LEAST_CPU_NS, script->limits.instructions * CPU_NS_PER_UNIT);
}

bool budget_spend(struct script *script, int64_t units)
{
    int64_t limit = script->limits.instructions;
    script->spent += least(greatest(units, 0), limit + 1);
    if (script->spent > limit ||
        (script->spent >= script->next_cpu_check && cpu_time_is_up(script)))
        return tx_fault(
            script->tx,
            "the script ran past its budget (the limit, script_instructions, is %" PRId64 ")",
            limit);
    return !tx_is_doomed(script->tx);
}

void budget_spend_or_raise(lua_State *lua, int64_t units)
{
    if (!budget_spend(script_of(lua), units))
        luaL_error(lua, "stopped");
}

static void on_count(lua_State *lua, lua_Debug *event)
{
    (void)event;
    budget_spend_or_raise(lua, HOOK_INTERVAL);
}

void budget_watch(lua_State *lua)
{
    lua_sethook(lua, on_count, LUA_MASKCOUNT, HOOK_INTERVAL);
}
