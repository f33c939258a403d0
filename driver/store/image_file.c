#include "private.h"

#include "base/log.h"
#include "value/pack.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <tpl.h>
#include <zlib.h>

#define MAGIC "TOMBOLA\x1a"
/* A row for each object, in pre-order: id, depth, blueprint, packed variables. */
#define LAYOUT "A(UusB)"

enum { MAGIC_SIZE = 8, CHECKED_HEADER_SIZE = 28, BODY_LIMIT = INT32_MAX };

struct row {
    uint64_t id;
    uint32_t depth;
    char *blueprint;
    tpl_bin variables;
};

extern tpl_hook_t tpl_hook;

static int PRINTF_LIKE(1) log_oops(const char *format, ...)
{
    struct buffer text = {0};
    va_list args;
    va_start(args, format);
    buffer_vprintf(&text, format, args);
    va_end(args);
    log_error("tpl: %s", buffer_text(&text));
    buffer_free(&text);
    return 0;
}

__attribute__((constructor)) static void hook_tpl(void)
{
    tpl_hook.oops = log_oops;
}

static tpl_node *map_rows(struct row *row)
{
    return tpl_map(LAYOUT, &row->id, &row->depth, &row->blueprint, &row->variables);
}

static uint32_t checksum(const char *header, struct bytes body)
{
    uLong sum = crc32_z(0, (const Bytef *)header, CHECKED_HEADER_SIZE);
    return (uint32_t)crc32_z(sum, (const Bytef *)body.data, body.length);
}

/* Returns the bytes of variables packed, since tpl cuts a length to 32 bits without a word. */
static size_t pack_rows(tpl_node *node, struct row *row, const struct image *image, uint32_t depth)
{
    struct buffer packed = {0};
    value_pack(&packed, image->variables);
    *row = (struct row){image->id, depth, image->blueprint, {packed.data, (uint32_t)packed.length}};
    tpl_pack(node, 1);
    size_t total = packed.length;
    buffer_free(&packed);
    const struct image *child;
    TAILQ_FOREACH (child, &image->contents, sibling)
        total += pack_rows(node, row, child, depth + 1);
    return total;
}

bool image_write_file(struct buffer *out, const struct image *image, uint64_t sequence,
                      struct error *error)
{
    struct row row;
    tpl_node *node = map_rows(&row);
    void *body = NULL;
    size_t length = 0;
    bool fits = pack_rows(node, &row, image, 0) <= BODY_LIMIT &&
                tpl_dump(node, TPL_MEM, &body, &length) == 0;
    tpl_free(node);
    if (!fits)
        return error_set(error, "%s is too large to save (the limit is 2 GiB)", image->blueprint);

    size_t start = out->length;
    buffer_add(out, MAGIC, MAGIC_SIZE);
    wire_put_fixed(out, FORMAT_VERSION, 4);
    wire_put_fixed(out, length, 8);
    wire_put_fixed(out, sequence, 8);
    wire_put_fixed(out, checksum(out->data + start, (struct bytes){body, length}), 4);
    buffer_add(out, body, length);
    free(body);
    return true;
}

/* Hangs the row's object where its depth says, after `previous`. NULL if the row makes no sense. */
static struct image *add_row(const struct row *row, struct image *previous)
{
    struct image *parent = previous;
    while (parent && (uint32_t)image_depth(parent) >= row->depth)
        parent = parent->parent;
    bool placed =
        previous ? parent && (uint32_t)image_depth(parent) + 1 == row->depth : !row->depth;
    struct reader in = wire_reader(row->variables.addr, row->variables.sz);
    struct value variables = variables_unpack(&in);
    if (!placed || row->depth > NESTING_LIMIT || !row->blueprint || in.failed || in.left) {
        value_release(variables);
        return NULL;
    }
    struct image *image = image_new_take(row->id, row->blueprint, variables);
    if (parent)
        image_add_take(parent, image);
    return image;
}

static struct image *unpack_rows(struct bytes body)
{
    struct row row = {0};
    tpl_node *node = map_rows(&row);
    struct image *root = NULL, *last = NULL;
    bool fine = tpl_load(node, TPL_MEM, body.data, body.length) == 0;
    while (fine && tpl_unpack(node, 1) > 0) {
        last = add_row(&row, last);
        root = root ? root : last;
        fine = last != NULL;
        free(row.blueprint);
        free(row.variables.addr);
        row = (struct row){0};
    }
    tpl_free(node);
    if (fine)
        return root;
    image_free(root);
    return NULL;
}

/* tpl trusts its input, so it sees no byte that has not passed here. */
static bool check_header(struct bytes file, uint64_t *sequence, struct bytes *body,
                         struct error *error)
{
    struct reader in = wire_reader(file.data, file.length);
    struct bytes magic = wire_get_raw(&in, MAGIC_SIZE);
    uint64_t version = wire_get_fixed(&in, 4), length = wire_get_fixed(&in, 8);
    *sequence = wire_get_fixed(&in, 8);
    uint64_t sum = wire_get_fixed(&in, 4);
    *body = (struct bytes){in.at, in.left};
    if (memcmp(magic.data, MAGIC, magic.length) != 0)
        return error_set(error, "is damaged, or is not a Tombola .o file: its header is wrong");
    if (in.failed)
        return error_set(error, "is damaged: at %zu bytes it is too short for a header",
                         file.length);
    if (length != in.left)
        return error_set(error, "is damaged: its body has %zu bytes, and should have %" PRIu64,
                         in.left, length);
    if (sum != checksum(file.data, *body))
        return error_set(error, "is damaged: its checksum does not match");
    if (!version || version > FORMAT_VERSION)
        return error_set(error, "has format version %" PRIu64 ", which needs a newer Tombola",
                         version);
    return true;
}

struct image *image_read_file(struct bytes file, uint64_t *sequence, struct error *error)
{
    struct bytes body;
    if (!check_header(file, sequence, &body, error))
        return NULL;
    struct image *image = unpack_rows(body);
    if (!image)
        error_set(error, "is damaged: its body does not hold an object");
    return image;
}
