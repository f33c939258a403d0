/* Calls from Lua into the game: the functions that the mudlib offers, and objects' variables. */
#include "private.h"

#include "object/variable.h"
#include "value/notation.h"

#include <string.h>

enum { PARAMETER_LIMIT = 8, CALL_COST = 20 };

static bool is_named(const char *parameter, const char *type)
{
    return strncmp(parameter, type, strlen(type)) == 0;
}

/* `parameter` points into the function's list of them. */
static bool check_argument(struct tx *tx, const char *function, const char *parameter,
                           struct value *value)
{
    int type_length = (int)strcspn(parameter, "? ");
    const char *name = strchr(parameter, ' ') + 1;
    int name_length = (int)strcspn(name, ",");
    if (value->type == VALUE_FLOAT && is_named(parameter, "integer") && value->real > -9e18 &&
        value->real < 9e18 && value->real == (double)(int64_t)value->real)
        *value = value_int((int64_t)value->real);
    if (value->type == VALUE_OBJECT && !value_as_object(tx_world(tx), *value))
        return tx_fault(tx, "%s(): '%.*s' has been destructed", function, name_length, name);

    bool fits = is_named(parameter, "any"), is_optional = parameter[type_length] == '?';
    if (is_named(parameter, "boolean") &&
        (value->type == VALUE_INT || (value->type == VALUE_NIL && !is_optional)))
        *value = value_bool(value_as_int(*value));
    /* `wanted and player` leaves the argument out. */
    if (value->type == VALUE_BOOL && !value->integer && is_optional && !fits &&
        !is_named(parameter, "boolean"))
        *value = NIL;
    if (value->type == VALUE_NIL)
        fits = is_optional;
    else if (value->type == VALUE_BOOL)
        fits |= is_named(parameter, "boolean");
    else if (value->type == VALUE_INT)
        fits |= is_named(parameter, "integer");
    else if (value->type == VALUE_ARRAY || value->type == VALUE_MAPPING)
        fits |= is_named(parameter, "table");
    else
        fits |= is_named(parameter, value->type == VALUE_STRING   ? "string"
                                    : value->type == VALUE_OBJECT ? "object"
                                                                  : "any");
    return fits ||
           tx_fault(tx, "%s(): '%.*s' must be of type %.*s, and it is %s", function, name_length,
                    name, type_length, parameter, value_type_name(value->type));
}

static struct value argument_at(lua_State *lua, int index)
{
    return tx_hold_take(script_of(lua)->tx, value_from_lua(lua, index));
}

static bool run_offered(lua_State *lua, const struct script_function *function, int line)
{
    struct script *script = script_of(lua);
    struct tx *tx = script->tx;
    if (function->is_declaration != (script->loader != NULL))
        return tx_fault(tx,
                        function->is_declaration
                            ? "%s works only at the top of a file, as it loads"
                            : "%s() works only inside a hook, not while the file loads",
                        function->name);
    struct value args[PARAMETER_LIMIT];
    int count = 0;
    for (const char *at = function->parameters; *at;
         at += strcspn(at, ","), at += strspn(at, ", ")) {
        args[count] = argument_at(lua, count + 1);
        if (!check_argument(tx, function->name, at, &args[count++]))
            return false;
    }
    if (lua_gettop(lua) > count)
        return tx_fault(tx, "%s() takes only (%s)", function->name, function->parameters);
    struct script_call call = {
        .tx = tx, .args = args, .loader = script->loader, .line = line, .data = function->data};
    budget_expect_work(script);
    if (!budget_spend(script, CALL_COST) || !function->run(&call))
        return false;
    if (function->returns_boolean)
        lua_pushboolean(lua, value_as_int(call.result) != 0);
    else
        value_to_lua(lua, call.result);
    return true;
}

/* Runs our own code with no jump out of it, and raises the error only afterwards. */
static int protect(lua_State *lua, bool (*run)(lua_State *lua))
{
    struct script *script = script_of(lua);
    script->lua_has_control = false;
    bool fine = run(lua) && !tx_is_doomed(script->tx);
    script->lua_has_control = true;
    return fine ? 1 : luaL_error(lua, "stopped");
}

static bool call_offered(lua_State *lua)
{
    lua_Debug caller = {0};
    if (script_of(lua)->loader && lua_getstack(lua, 1, &caller))
        lua_getinfo(lua, "l", &caller);
    return run_offered(lua, lua_touserdata(lua, lua_upvalueindex(1)), caller.currentline);
}

/* The second half of `kind "name" { ... }`. */
static int finish_declaration(lua_State *lua)
{
    lua_pushvalue(lua, lua_upvalueindex(2));
    lua_insert(lua, 1);
    return protect(lua, call_offered);
}

static int offered(lua_State *lua)
{
    const struct script_function *function = lua_touserdata(lua, lua_upvalueindex(1));
    if (!function->is_declaration || !strchr(function->parameters, ',') || lua_gettop(lua) != 1 ||
        lua_type(lua, 1) != LUA_TSTRING)
        return protect(lua, call_offered);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_pushcclosure(lua, finish_declaration, 2);
    return 1;
}

void script_offer(struct script *script, const struct script_function *functions)
{
    lua_State *lua = script->main;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script->library);
    for (; functions->name; functions++) {
        lua_pushlightuserdata(lua, (void *)functions);
        lua_pushcclosure(lua, offered, 1);
        lua_setfield(lua, -2, functions->name);
    }
    lua_pop(lua, 1);
}

void script_offer_constant(struct script *script, const char *name, struct value value)
{
    lua_rawgeti(script->main, LUA_REGISTRYINDEX, script->library);
    value_to_lua(script->main, value);
    lua_setfield(script->main, -2, name);
    lua_pop(script->main, 1);
}

/* The object and the variable of `object.name`, unless a rule among `forbidden` covers it. */
static struct object *reach_variable(lua_State *lua, unsigned forbidden, const char **name)
{
    struct tx *tx = script_of(lua)->tx;
    struct object *object = value_as_object(tx_world(tx), argument_at(lua, 1));
    *name = value_as_text(argument_at(lua, 2));
    unsigned flags = object ? blueprint_variable_flags(object->blueprint, *name) & forbidden : 0;
    if (!object)
        tx_fault(tx, "cannot reach '%s': the object has been destructed", *name);
    else if (!notation_is_name(*name))
        tx_fault(tx, "'%s' cannot be a variable's name: use letters, digits and _", *name);
    else if (flags & VARIABLE_SECRET)
        tx_fault(tx, "the variable '%s' is secret", *name);
    else if (flags || (forbidden & VARIABLE_GUARDED && is_named(*name, "__")))
        tx_fault(tx, "the variable '%s' is the game's own, and a script cannot set it", *name);
    return tx_is_doomed(tx) ? NULL : object;
}

static bool read_variable(lua_State *lua)
{
    const char *name;
    const struct object *object = reach_variable(lua, VARIABLE_SECRET, &name);
    value_to_lua(lua, object ? object_get(object, name) : NIL);
    return object != NULL;
}

static bool write_variable(lua_State *lua)
{
    const char *name;
    struct object *object = reach_variable(lua, VARIABLE_SECRET | VARIABLE_GUARDED, &name);
    if (object)
        object_set_take(script_of(lua)->tx, object, name, value_retain(argument_at(lua, 3)));
    return object != NULL;
}

static int object_index(lua_State *lua)
{
    return protect(lua, read_variable);
}

static int object_new_index(lua_State *lua)
{
    return protect(lua, write_variable);
}

static int objects_equal(lua_State *lua)
{
    lua_pushboolean(lua,
                    memcmp(lua_touserdata(lua, 1), lua_touserdata(lua, 2), sizeof(int64_t)) == 0);
    return 1;
}

static int object_to_string(lua_State *lua)
{
    struct tx *tx = script_of(lua)->tx;
    const struct object *object =
        find_object_by_id(tx_world(tx), *(uint64_t *)lua_touserdata(lua, 1));
    lua_pushstring(lua, object ? object_name(tx, object) : "a destructed object");
    return 1;
}

void define_object_type(lua_State *lua)
{
    static const luaL_Reg methods[] = {
        {"__index", object_index},
        {"__newindex", object_new_index},
        {"__eq", objects_equal},
        {"__tostring", object_to_string},
        {0},
    };
    luaL_newmetatable(lua, OBJECT_TYPE);
    luaL_setfuncs(lua, methods, 0);
    lua_pop(lua, 1);
}
