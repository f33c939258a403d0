/* Finds functions that assign to a file-level local, the one way in which a hook can still leave
 * state in the interpreter. Lua offers no view of its code but lua_dump(), so this reads Lua 5.4's
 * dump format. The bytes are the compiler's own, never a file's. */
#include "private.h"

#include <string.h>

enum {
    DUMP_HEADER_SIZE = 32,
    OP_SETUPVAL = 10,
    ABSOLUTE_LINE = -128,
    TAG_INTEGER = 3,
    TAG_FLOAT = 19,
    TAG_SHORT_STRING = 4,
    TAG_LONG_STRING = 20,
    UPVALUE_LIMIT = 256,
};

struct search {
    struct reader in;
    const char *file;
    struct buffer *warnings;
};

struct prototype {
    const struct prototype *parent;
    bool is_file_level[UPVALUE_LIMIT];
    struct bytes names[UPVALUE_LIMIT];
};

/* Seven bits to a byte, highest first; the top bit marks the last. */
static size_t read_size(struct reader *in)
{
    size_t size = 0, byte = 0;
    while (byte < 0x80 && !in->failed) {
        byte = wire_get_fixed(in, 1);
        size = size << 7 | (byte & 0x7f);
    }
    return size;
}

static struct bytes read_string(struct reader *in)
{
    size_t size = read_size(in);
    return wire_get_raw(in, size ? size - 1 : 0);
}

static void skip_constants(struct reader *in)
{
    for (size_t left = read_size(in); left; left--) {
        uint64_t tag = wire_get_fixed(in, 1);
        if (tag == TAG_INTEGER || tag == TAG_FLOAT)
            wire_get_raw(in, 8);
        else if (tag == TAG_SHORT_STRING || tag == TAG_LONG_STRING)
            read_string(in);
    }
}

static void read_upvalues(struct reader *in, struct prototype *self)
{
    const struct prototype *parent = self->parent;
    size_t count = read_size(in);
    for (size_t i = 0; i < count && i < UPVALUE_LIMIT; i++) {
        bool is_parents_local = wire_get_fixed(in, 1);
        uint64_t index = wire_get_fixed(in, 1);
        wire_get_raw(in, 1);
        self->is_file_level[i] =
            !parent || (is_parents_local ? !parent->parent : parent->is_file_level[index]);
    }
}

static void read_function(struct search *search, const struct prototype *parent)
{
    struct reader *in = &search->in;
    struct prototype self = {.parent = parent};
    read_string(in);
    int line = (int)read_size(in);
    read_size(in);
    wire_get_raw(in, 3);
    struct bytes code = wire_get_raw(in, read_size(in) * sizeof(uint32_t));
    skip_constants(in);
    read_upvalues(in, &self);
    for (size_t left = read_size(in); left; left--)
        read_function(search, &self);

    struct bytes line_steps = wire_get_raw(in, read_size(in));
    size_t absolute_count = read_size(in);
    struct reader absolute_lines = *in;
    for (size_t i = 0; i < 2 * absolute_count; i++)
        read_size(in);
    for (size_t locals = read_size(in); locals; locals--) {
        read_string(in);
        read_size(in);
        read_size(in);
    }
    for (size_t i = 0, count = read_size(in); i < count && i < UPVALUE_LIMIT; i++)
        self.names[i] = read_string(in);

    for (size_t i = 0; parent && i < line_steps.length && !in->failed; i++) {
        if ((signed char)line_steps.data[i] == ABSOLUTE_LINE) {
            read_size(&absolute_lines);
            line = (int)read_size(&absolute_lines);
        } else {
            line += (signed char)line_steps.data[i];
        }
        uint32_t instruction;
        memcpy(&instruction, code.data + i * sizeof instruction, sizeof instruction);
        size_t upvalue = instruction >> 16 & 0xff;
        if ((instruction & 0x7f) == OP_SETUPVAL && self.is_file_level[upvalue])
            buffer_printf(search->warnings,
                          "%s:%d: a function assigns to the file-level local '%.*s', which no "
                          "rollback or restart can undo; keep it in an object's variable\n",
                          search->file, line, (int)self.names[upvalue].length,
                          self.names[upvalue].data);
    }
}

static int collect(lua_State *lua, const void *bytes, size_t length, void *dump)
{
    (void)lua;
    buffer_add(dump, bytes, length);
    return 0;
}

void warn_of_assignments(lua_State *lua, const char *name, struct buffer *warnings)
{
    struct buffer dump = {0};
    lua_dump(lua, collect, &dump, false);
    struct search search = {wire_reader(dump.data, dump.length), name, warnings};
    wire_get_raw(&search.in, DUMP_HEADER_SIZE);
    read_function(&search, NULL);
    buffer_free(&dump);
}
