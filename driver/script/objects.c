/* Objects as scripts see them: an id, whose fields are the object's variables. It is a light
 * userdata, so passing one allocates nothing, and two of one object are the same key of a table. */
#include "private.h"

#include "object/variable.h"
#include "value/notation.h"
#include "value/table.h"

#include <string.h>

union id {
    int64_t number;
    void *pointer;
};

_Static_assert(sizeof(void *) == sizeof(int64_t), "a pointer must have room for an id");

void push_object(lua_State *lua, struct value object)
{
    lua_pushlightuserdata(lua, (union id){.number = object.integer}.pointer);
}

struct value object_at(lua_State *lua, int index)
{
    union id id = {.pointer = lua_touserdata(lua, index)};
    return (struct value){.type = VALUE_OBJECT, .integer = id.number};
}

bool may_write(struct tx *tx, struct object *object, const char *name, struct value *value)
{
    const struct world *world = tx_world(tx);
    if (object->destructed)
        return tx_fault(tx, "cannot reach '%s': the object has been destructed", name);
    if (world->check_write && !world->check_write(tx, object, name, value))
        return false;
    if (blueprint_variable_flags(object->blueprint, name) & VARIABLE_GUARDED ||
        strncmp(name, "__", 2) == 0)
        return tx_fault(tx, "the variable '%s' is the game's own, and a script cannot set it",
                        name);
    return true;
}

/* The object and the variable of `object.name`, unless that is secret. */
static struct object *reach_variable(lua_State *lua, const char **name)
{
    struct tx *tx = script_of(lua)->tx;
    struct object *object = value_as_object(tx_world(tx), object_at(lua, 1));
    size_t length = 0;
    *name = lua_type(lua, 2) == LUA_TSTRING ? lua_tolstring(lua, 2, &length) : "";
    if (!object)
        tx_fault(tx, "cannot reach '%s': the object has been destructed", *name);
    else if (!notation_is_name(*name) || strlen(*name) != length)
        tx_fault(tx, "'%s' cannot be a variable's name: use letters, digits and _", *name);
    else if (blueprint_variable_flags(object->blueprint, *name) & VARIABLE_SECRET)
        tx_fault(tx, "the variable '%s' is secret", *name);
    return budget_spend(script_of(lua), 2 * UNITS_PER_VALUE + (int64_t)length / 16) ? object : NULL;
}

static bool read_variable(lua_State *lua)
{
    const char *name;
    struct object *object = reach_variable(lua, &name);
    if (!object)
        return false;
    const struct world *world = tx_world(script_of(lua)->tx);
    struct value value = object_get(object, name);
    if (value.type == VALUE_NIL && world->derive)
        value = world->derive(object, name);
    if (value_is_table(value))
        push_view(lua, reference_to_variable(script_of(lua)->tx, object, name));
    else
        value_to_lua(lua, value);
    return true;
}

static bool write_variable(lua_State *lua)
{
    struct tx *tx = script_of(lua)->tx;
    const char *name;
    struct object *object = reach_variable(lua, &name);
    if (!object)
        return false;
    /* In `local book = self.book or {}; ...; self.book = book`, there may be nothing to store. */
    const struct reference *view = view_at(lua, 3);
    bool is_there =
        view && view->parent && view->parent->object == object && strcmp(view->variable, name) == 0;
    struct value given = is_there ? value_retain(reference_get(view)) : value_to_store(lua, 3),
                 value = given;
    if (!tx_is_doomed(tx) && may_write(tx, object, name, &value) &&
        !(is_there && value.type == given.type && value.array == given.array))
        object_set_take(tx, object, name, value_retain(value));
    value_release(given);
    return true;
}

static int object_index(lua_State *lua)
{
    return protect(lua, read_variable);
}

static int object_new_index(lua_State *lua)
{
    return protect(lua, write_variable);
}

static int object_to_string(lua_State *lua)
{
    struct tx *tx = script_of(lua)->tx;
    const struct object *object = value_as_object(tx_world(tx), object_at(lua, 1));
    lua_pushstring(lua, object ? object_name(tx, object) : "a destructed object");
    return 1;
}

void define_object_type(lua_State *lua)
{
    static const luaL_Reg methods[] = {
        {"__index", object_index},
        {"__newindex", object_new_index},
        {"__tostring", object_to_string},
        {0},
    };
    lua_pushlightuserdata(lua, NULL);
    luaL_newmetatable(lua, "object");
    luaL_setfuncs(lua, methods, 0);
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}
