/* Finding and calling an object's functions, whether they are C or script. */
#include "private.h"

#include <string.h>

struct target {
    struct value script;
    const struct function *native;
};

/* The nearest blueprint that has the name wins, so a script can replace what it inherits. */
static struct target find_function(const struct blueprint *blueprint, const char *name)
{
    for (; blueprint; blueprint = blueprint->parent) {
        struct value property = mapping_get(blueprint->properties, name);
        if (property.type == VALUE_FUNCTION)
            return (struct target){.script = property};
        const struct function *native = blueprint->native ? blueprint->native->functions : NULL;
        for (; native && native->name; native++)
            if (*native->name == *name && strcmp(native->name, name) == 0)
                return (struct target){.native = native};
    }
    return (struct target){0};
}

bool object_has_function(const struct object *object, const char *function)
{
    struct target target = find_function(object->blueprint, function);
    return target.native || target.script.type == VALUE_FUNCTION;
}

bool object_call(struct tx *tx, const char *function, struct call *call)
{
    call->result = NIL;
    if (tx_is_doomed(tx) || call->self->destructed)
        return !tx_is_doomed(tx);
    struct target target = find_function(call->self->blueprint, function);
    if (target.native)
        target.native->run(tx, call);
    else if (target.script.type == VALUE_FUNCTION)
        tx_world(tx)->call_script(tx, target.script, call);
    return !tx_is_doomed(tx);
}

struct value call_other(struct tx *tx, struct object *object, const char *function,
                        struct value argument)
{
    struct call call = {.self = object, .args = &argument, .count = argument.type != VALUE_NIL};
    object_call(tx, function, &call);
    return call.result;
}

struct value call_arg(const struct call *call, size_t index)
{
    return index < call->count ? call->args[index] : NIL;
}

bool call_answer(struct tx *tx, struct call *call, const char *text)
{
    call->result = tx_hold_take(tx, string_new(text));
    return true;
}
