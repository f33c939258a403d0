/* tombola lib: the Lua that is compiled in, for a builder to read or to copy. */
#include "base/words.h"
#include "builder/builder.h"
#include "cli/cli.h"

#include <string.h>

static int print_file(const char *path)
{
    struct arena arena = {0};
    struct buffer *out = arena_buffer(&arena);
    const char *name = words_start_with(path, LIB_PREFIX) ? path + strlen(LIB_PREFIX) : path;
    struct value text = builder_read_lib(
        words_end_with(name, ".lua") ? name : arena_format(&arena, "%s.lua", name));
    buffer_add_text(out, value_as_text(text));
    int status = text.type == VALUE_NIL
                     ? cli_fail("the lib has no '%s'; 'tombola lib' lists its files", path)
                     : cli_print(out);
    value_release(text);
    arena_free(&arena);
    return status;
}

int cli_lib(int count, char **args)
{
    for (int i = 0; i < count; i++)
        if (i > 0 || args[i][0] == '-')
            return cli_usage("lib does not take '%s'", args[i]);
    if (count)
        return print_file(args[0]);
    struct buffer out = {0};
    for (const struct embedded_file *file = lib_files; file->name; file++)
        buffer_printf(&out, "%.*s\n", (int)(strlen(file->name) - strlen(".lua")), file->name);
    int status = cli_print(&out);
    buffer_free(&out);
    return status;
}
