#include "builder/annotations.h"

#include "builder/forms.h"
#include "builder/private.h"
#include "core/game.h"

#include <assert.h>
#include <inttypes.h>

static const char preamble[] = "---@meta\n"
                               "-- Written by `tombola annotations`. Do not edit it.\n"
                               "\n"
                               "---A room, thing, player or daemon. Its fields are its variables.\n"
                               "---@class object\n"
                               "---@field [string] any\n"
                               "\n"
                               "---@alias Currency string|'turns'|'exp'\n"
                               "---@alias Action fun(self: object, player: object, text: any)\n";

static void write_forms(struct arena *arena, struct buffer *out, struct forms forms)
{
    for (const struct form *form = forms.items; form < forms.items + forms.count; form++) {
        buffer_add_byte(out, '\n');
        if (form->base)
            buffer_printf(out, "---For what inherits `%s`.\n", form->base);
        buffer_printf(out, "---@class %s%s%s\n", form->name, form->includes ? ": " : "",
                      form->includes ? form->includes : "");
        if (form->items)
            buffer_printf(out, "---@field [integer] %s\n", form->items);
        /* A base's keys are offered to every room or thing, so none of them can be needed. */
        for (const struct key *key = form->keys; key->name; key++)
            buffer_printf(out, "---%s\n---@field %s%s %s\n", key->help, key->name,
                          key->is_required && !form->base ? "" : "?", key_type(arena, key));
    }
}

static void write_declarer(struct arena *arena, struct buffer *out, const struct declarer *declarer)
{
    struct script_signature signature = script_read_signature(arena, declarer->parameters);
    struct script_parameter first = signature.parameters[0],
                            body = signature.parameters[signature.count - 1];
    const char *type = declarer->type ? declarer->type : body.type;
    buffer_printf(out, "\n---%s\n", declarer->help);
    if (signature.count == 1) {
        buffer_printf(out, "---@param %s %s\n", body.name, type);
    } else {
        /* `kind "name" { ... }` is two calls, the first of which returns the second. */
        buffer_printf(out, "---@param %s %s\n", first.name, first.type);
        buffer_printf(out, "---@return fun(%s: %s)\n", body.name, type);
        buffer_printf(out, "---@overload fun(%s: %s, %s: %s)\n", first.name, first.type, body.name,
                      type);
    }
    buffer_printf(out, "function %s(%s) end\n", declarer->name, first.name);
}

static void write_function(struct arena *arena, struct buffer *out,
                           const struct script_function *function)
{
    assert(function->help);
    buffer_printf(out, "\n---%s\n", function->help);

    struct buffer *names = arena_buffer(arena);
    struct script_signature signature = script_read_signature(arena, function->parameters);
    PARAMETERS_EACH (parameter, signature) {
        buffer_printf(out, "---@param %s%s %s\n", parameter->name,
                      parameter->is_optional ? "?" : "", parameter->type);
        buffer_printf(names, "%s%s", names->length ? ", " : "", parameter->name);
    }
    if (function->returns)
        buffer_printf(out, "---@return %s\n", function->returns);
    buffer_printf(out, "function %s(%s) end\n", function->name, buffer_text(names));
}

static void write_constant(struct buffer *out, const struct constant *constant)
{
    buffer_printf(out, "\n---%s\n%s = ", constant->help, constant->name);
    if (constant->value.type == VALUE_INT)
        buffer_printf(out, "%" PRId64 "\n", constant->value.integer);
    else if (constant->value.type == VALUE_FLOAT)
        buffer_printf(out, "%g\n", constant->value.real);
    else
        buffer_add_text(out, "nil\n");
}

static void write_functions(struct arena *arena, struct buffer *out,
                            const struct script_function *functions)
{
    for (; functions && functions->name; functions++)
        write_function(arena, out, functions);
}

void annotations_write(struct buffer *out, const struct world *world)
{
    struct arena arena = {0};
    buffer_add_text(out, preamble);
    write_forms(&arena, out, forms_of_bases(&arena, world));
    write_forms(&arena, out, forms_of_others(&arena, world));
    DECLARERS_EACH (declarer, world) {
        write_declarer(&arena, out, declarer);
        for (const struct constant *each = declarer->constants; each && each->name; each++)
            write_constant(out, each);
    }
    LIST_EACH (feature, world->game->features)
        write_functions(&arena, out, (*feature)->functions);
    write_functions(&arena, out, script_built_ins);
    arena_free(&arena);
}
