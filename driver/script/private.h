#pragma once
#ifndef LAYER_SCRIPT
#error "private to the script layer"
#endif

#include "base/wire.h"
#include "script/script.h"

#include <lauxlib.h>
#include <lua.h>

#define OBJECT_TYPE "object"

enum { STRING_LIMIT = 64 * 1024 };

struct script {
    lua_State *main, *running;
    struct script_limits limits;
    struct tx *tx;
    void *loader; /* set while a file loads */
    int library,
        functions; /* registry references: what every file sees, and the loading file's functions */
    int64_t memory, memory_after_collection;

    /* The budget belongs to the transaction with this serial. */
    uint64_t serial;
    int64_t spent, next_time_check;
    int64_t used_us, entered_us; /* in its scripts: before this entry, and when this one began */
    int64_t cpu_began_us;        /* 0 until they have run long enough to be worth a look */
    bool is_hurried;
    size_t longest_string, longest_kept; /* in this transaction; made by any file as it loaded */

    /* Our own code holds values that a jump would leak, so the allocator refuses Lua's code only.
     */
    bool lua_has_control;
    bool string_too_long;
};

struct script *script_of(lua_State *lua);

void *budget_allocate(void *context, void *block, size_t old_size, size_t size);
void budget_watch(lua_State *lua);
void budget_open(struct script *script, struct tx *tx);
/* Around the outermost entry, so that the game's own work between two hooks is not theirs. */
void budget_enter(struct script *script, lua_State *thread);
void budget_leave(struct script *script);
/* Dooms the transaction and returns false when the budget is spent. */
bool budget_spend(struct script *script, int64_t units);
/* Before a call into the game, which may take much longer than its units say. */
void budget_expect_work(struct script *script);
/* As budget_spend(), for functions that Lua calls: it raises an error. */
void budget_spend_or_raise(lua_State *lua, int64_t units);

/* Gives a new value; on failure it dooms the transaction. Neither raises a Lua error. */
struct value value_from_lua(lua_State *lua, int index);
void value_to_lua(lua_State *lua, struct value value);
/* Pushes a list of the table's keys: whole numbers in order, then strings in order. Returns how
 * many, or -1 if there is another kind of key. */
lua_Integer push_sorted_keys(lua_State *lua, int table);
void define_object_type(lua_State *lua);

/* Pushes the table of what every script may use. */
void push_library(lua_State *lua);

/* Makes one table read-only. */
void freeze_table(lua_State *lua, int index);
/* The same for every table that can be reached from it, through functions too. */
void freeze_all(lua_State *lua, int index);
/* Pushes the table that holds the contents, which for a frozen one is another. */
void push_contents(lua_State *lua, int index);

/* Of the compiled file on top of the stack. */
void warn_of_assignments(lua_State *lua, const char *name, struct buffer *warnings);
