#include "private.h"

#include "value/mapping.h"
#include "value/pack.h"

#include <stdlib.h>

struct image *image_new_take(uint64_t id, const char *blueprint, struct value variables)
{
    struct image *image = alloc(sizeof *image);
    image->id = id;
    image->blueprint = alloc_text(blueprint);
    image->variables = variables;
    TAILQ_INIT(&image->contents);
    return image;
}

static void free_tree(struct image *image)
{
    struct image *child, *next;
    TAILQ_FOREACH_SAFE (child, &image->contents, sibling, next)
        free_tree(child);
    value_release(image->variables);
    free(image->blueprint);
    free(image);
}

void image_free(struct image *image)
{
    if (!image)
        return;
    if (image->parent)
        TAILQ_REMOVE(&image->parent->contents, image, sibling);
    free_tree(image);
}

void image_free_leaving_contents(struct image *image)
{
    for (struct image *child; (child = TAILQ_FIRST(&image->contents));) {
        TAILQ_REMOVE(&image->contents, child, sibling);
        image_add_take(image->parent, child);
    }
    image_free(image);
}

void image_add_take(struct image *parent, struct image *child)
{
    child->parent = parent;
    TAILQ_INSERT_TAIL(&parent->contents, child, sibling);
}

struct image *image_find(struct image *root, uint64_t id)
{
    struct image *found = root->id == id ? root : NULL;
    for (struct image *child = TAILQ_FIRST(&root->contents); child && !found;
         child = TAILQ_NEXT(child, sibling))
        found = image_find(child, id);
    return found;
}

uint64_t image_identity(const struct image *image)
{
    int64_t original = mapping_int(image->variables, COPY_OF);
    return original > 0 ? (uint64_t)original : image->id;
}

int image_depth(const struct image *image)
{
    return image->parent ? 1 + image_depth(image->parent) : 0;
}

void image_pack(struct buffer *out, const struct image *image)
{
    wire_put_number(out, image->id);
    wire_put_text(out, image->blueprint);
    value_pack(out, image->variables);
    const struct image *child;
    TAILQ_FOREACH (child, &image->contents, sibling) {
        buffer_add_byte(out, 1);
        image_pack(out, child);
    }
    buffer_add_byte(out, 0);
}

struct value variables_unpack(struct reader *in)
{
    struct value variables = value_unpack(in, VALUE_DEPTH_LIMIT + 1);
    in->failed |= variables.type != VALUE_MAPPING;
    MAPPING_EACH (pair, variables)
        in->failed |= pair->key.type != VALUE_STRING;
    return variables;
}

static struct image *unpack(struct reader *in, int depth)
{
    uint64_t id = wire_get_number(in);
    const char *blueprint = wire_get_text(in);
    struct image *image = image_new_take(id, blueprint, variables_unpack(in));
    in->failed |= depth > NESTING_LIMIT;
    while (wire_get_fixed(in, 1))
        image_add_take(image, unpack(in, depth + 1));
    return image;
}

struct image *image_unpack(struct reader *in, int depth)
{
    struct image *image = unpack(in, depth);
    if (!in->failed)
        return image;
    image_free(image);
    return NULL;
}
