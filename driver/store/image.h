/* An object and its inventory as plain data, which is all that the store knows of objects, and the
 * .o file that holds one. docs/saves.md has the format. */
#pragma once

#include "base/error.h"
#include "base/wire.h"
#include "value/value.h"

#include <bsd/sys/queue.h>

/* How deep objects may lie inside one another. */
enum { NESTING_LIMIT = 32 };

/* The variable in which a second copy of a thing, which cannot have its id, remembers that id. */
#define COPY_OF "__copy_of"

struct image {
    uint64_t id;
    char *blueprint;
    struct value variables; /* a mapping with string keys */
    struct image *parent;
    TAILQ_HEAD(, image) contents;
    TAILQ_ENTRY(image) sibling;
};

struct image *image_new_take(uint64_t id, const char *blueprint, struct value variables);
/* Takes it out of its parent, and frees it with its contents. Accepts NULL. */
void image_free(struct image *image);
/* The same, but its contents move up into its parent. */
void image_free_leaving_contents(struct image *image);
void image_add_take(struct image *parent, struct image *child);
struct image *image_find(struct image *root, uint64_t id);
/* Its id, or that of the object which it is a copy of. */
uint64_t image_identity(const struct image *image);
int image_depth(const struct image *image);

/* The form inside journal records. Unpacking gives NULL on bad bytes, or if from `depth` its
 * contents would pass NESTING_LIMIT. */
void image_pack(struct buffer *out, const struct image *image);
struct image *image_unpack(struct reader *in, int depth);

/* A whole .o file. `sequence` is the number of the last journal record that it holds. */
bool image_write_file(struct buffer *out, const struct image *image, uint64_t sequence,
                      struct error *error);
/* An error reads on from the file's name: "is damaged: ...". */
struct image *image_read_file(struct bytes file, uint64_t *sequence, struct error *error);
