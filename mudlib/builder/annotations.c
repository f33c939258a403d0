#include "builder/annotations.h"

#include "keys.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

static const char preamble[] = "---@meta\n"
                               "-- Written by `tombola annotations`. Do not edit it.\n"
                               "\n"
                               "---A room, thing, player or daemon. Its fields are its variables.\n"
                               "---@class object\n"
                               "---@field [string] any\n"
                               "\n"
                               "---@alias Currency 'gold'|'gems'|'shells'|'turns'|'exp'\n"
                               "---@alias Action fun(self: object, player: object, text: string)\n";

/* These two work on Lua's own values, so the sandbox has them and no table of bindings does. */
static const struct script_function built_in[] = {
    {"merge", "table ...", .returns = "table", .help = "Joins lists into a new one."},
    {"seeded", "string seed, string label", .returns = "fun(n: integer): integer",
     .help = "Gives a function that draws from 0 to n - 1, always alike for a seed and label."},
    {0},
};

static void write_form(struct buffer *out, const struct form *form)
{
    buffer_add_byte(out, '\n');
    if (form->only_for)
        buffer_printf(out, "---For what inherits `%s`.\n", form->only_for);
    buffer_printf(out, "---@class %s%s%s\n", form->name, form->includes ? ": " : "",
                  form->includes ? form->includes : "");
    if (form->items)
        buffer_printf(out, "---@field [integer] %s\n", form->items);
    for (const struct key *key = form->keys; key->name; key++) {
        assert(key->help && key_type(key));
        buffer_printf(out, "---%s\n---@field %s%s %s\n", key->help, key->name,
                      key->is_required ? "" : "?", key_type(key));
    }
}

struct parameter {
    const char *name, *type, *mark;
};

/* Reads one of "object player, integer? times", and moves past it. */
static struct parameter next_parameter(struct arena *arena, const struct script_function *function,
                                       const char **at)
{
    size_t type_length = strcspn(*at, "? ");
    const char *name = strchr(*at, ' ') + 1;
    size_t name_length = strcspn(name, ",");
    struct parameter parameter = {
        .name = arena_copy(arena, name, name_length),
        .type = arena_copy(arena, *at, type_length),
        .mark = (*at)[type_length] == '?' ? "?" : "",
    };
    if (function->is_declaration && strcmp(parameter.type, "table") == 0)
        parameter.type = declared_type(function);
    *at = name + name_length + strspn(name + name_length, ", ");
    return parameter;
}

/* `kind "name" { ... }` is two calls, the first of which returns the second. */
static void write_named_declaration(struct arena *arena, struct buffer *out,
                                    const struct script_function *function)
{
    const char *at = function->parameters;
    struct parameter name = next_parameter(arena, function, &at);
    struct parameter body = next_parameter(arena, function, &at);
    buffer_printf(out, "---@param %s %s\n", name.name, name.type);
    buffer_printf(out, "---@return fun(%s: %s)\n", body.name, body.type);
    buffer_printf(out, "---@overload fun(%s: %s, %s: %s)\n", name.name, name.type, body.name,
                  body.type);
    buffer_printf(out, "function %s(%s) end\n", function->name, name.name);
}

static void write_function(struct arena *arena, struct buffer *out,
                           const struct script_function *function)
{
    assert(function->help);
    buffer_printf(out, "\n---%s\n", function->help);
    if (function->is_declaration && strchr(function->parameters, ',')) {
        write_named_declaration(arena, out, function);
        return;
    }
    struct buffer *names = arena_buffer(arena);
    for (const char *at = function->parameters; *at;) {
        struct parameter parameter = next_parameter(arena, function, &at);
        buffer_printf(out, "---@param %s%s %s\n", parameter.name, parameter.mark, parameter.type);
        buffer_printf(names, "%s%s", names->length ? ", " : "", parameter.name);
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

void annotations_write(struct buffer *out)
{
    static const struct form *const forms[] = {blueprint_forms, other_forms};
    static const struct script_function *const functions[] = {declarations, vocabulary,
                                                              game_vocabulary, built_in};
    struct arena arena = {0};
    buffer_add_text(out, preamble);
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        for (const struct form *form = forms[i]; form->name; form++)
            write_form(out, form);
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        for (const struct script_function *function = functions[i]; function->name; function++)
            write_function(&arena, out, function);
    for (const struct constant *constant = constants; constant->name; constant++)
        write_constant(out, constant);
    arena_free(&arena);
}
