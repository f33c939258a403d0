/* The body of a .o file. tpl trusts its input, so the input is rows, which tpl frames and which get
 * a true checksum here. A row is a depth, an id, a blueprint up to a NUL, and packed variables. */
#include "store/image.h"
#include "fuzz.h"

#include <stdlib.h>
#include <tpl.h>
#include <zlib.h>

enum { SEQUENCE = 7 };

static size_t write_file(struct buffer *file, struct reader in)
{
    uint64_t id;
    uint32_t depth;
    char *blueprint;
    tpl_bin variables;
    tpl_node *node = tpl_map("A(UusB)", &id, &depth, &blueprint, &variables);
    size_t rows = 0;
    for (; in.left; rows++) {
        struct bytes part = next_part(&in, "\n--\n");
        struct reader row = wire_reader(part.data, part.length);
        depth = (uint32_t)(int8_t)wire_get_fixed(&row, 1);
        id = wire_get_number(&row);
        blueprint = strndup(row.at, row.left);
        wire_get_raw(&row, strlen(blueprint) + 1);
        variables = (tpl_bin){(void *)row.at, (uint32_t)row.left};
        tpl_pack(node, 1);
        free(blueprint);
    }
    void *body;
    size_t length;
    int failed = tpl_dump(node, TPL_MEM, &body, &length);
    assert(!failed);
    tpl_free(node);
    buffer_add_text(file, "TOMBOLA\x1a");
    wire_put_fixed(file, 1, 4);
    wire_put_fixed(file, length, 8);
    wire_put_fixed(file, SEQUENCE, 8);
    wire_put_fixed(file, crc32_z(crc32_z(0, (Bytef *)file->data, file->length), body, length), 4);
    buffer_add(file, body, length);
    free(body);
    return rows;
}

static size_t check_tree(const struct image *image)
{
    assert(image_depth(image) <= NESTING_LIMIT && image->variables.type == VALUE_MAPPING);
    assert(value_can_be_saved(image->variables, VALUE_DEPTH_LIMIT + 1));
    size_t count = 1;
    const struct image *child;
    TAILQ_FOREACH (child, &image->contents, sibling)
        count += check_tree(child);
    return count;
}

static void check_copy_take(const struct buffer *packed, struct image *copy)
{
    assert(copy);
    struct buffer again = {0};
    image_pack(&again, copy);
    assert(same_bytes(packed, &again));
    buffer_free(&again);
    image_free(copy);
}

static void check_round_trips(const struct image *image)
{
    struct buffer packed = {0}, file = {0};
    struct error error;
    uint64_t sequence;
    image_pack(&packed, image);
    struct reader in = wire_reader(packed.data, packed.length);
    check_copy_take(&packed, image_unpack(&in, 0));
    bool is_written = image_write_file(&file, image, SEQUENCE, &error);
    assert(is_written && !in.left);
    check_copy_take(&packed,
                    image_read_file((struct bytes){file.data, file.length}, &sequence, &error));
    assert(sequence == SEQUENCE);
    buffer_free(&packed);
    buffer_free(&file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer file = {0};
    struct error error;
    uint64_t sequence;
    size_t rows = write_file(&file, wire_reader(data, size));
    struct bytes bytes = {file.data, file.length};
    struct image *image = image_read_file(bytes, &sequence, &error);
    if (image) {
        assert(check_tree(image) == rows);
        check_round_trips(image);
        image_free(image);
    } else {
        assert(strstr(error.text, "does not hold an object"));
    }
    file.data[size * 31 % file.length] ^= (char)(1 << size % 8);
    image = image_read_file(bytes, &sequence, &error);
    assert(!image);
    buffer_free(&file);
    return 0;
}
