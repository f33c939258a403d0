/* A table from names or ids to pointers, for the program's own bookkeeping. It keeps insertion
 * order, copies its keys, and does not own its items. A zeroed struct is an empty table. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct dict_entry {
    struct dict_entry *next, *previous, *chain;
    void *item;
    uint32_t hash, length;
    char key[];
};

struct dict {
    struct dict_entry *first, *last, **buckets;
    size_t count, bucket_count;
    /* No player chooses its keys, so a plain hash will do. It is set while the table is empty. */
    bool is_trusted;
};

/* The loop's body may remove the entry that it is given. */
#define DICT_EACH(entry, dict)                                                                     \
    for (struct dict_entry *entry = (dict)->first, *entry##_next;                                  \
         entry && (entry##_next = entry->next, 1); entry = entry##_next)

void *dict_get(const struct dict *dict, const char *key);
void *dict_get_id(const struct dict *dict, uint64_t id);
/* An item of NULL removes the key. */
void dict_set(struct dict *dict, const char *key, void *item);
void dict_set_id(struct dict *dict, uint64_t id, void *item);
/* `free_item` may be NULL. */
void dict_free(struct dict *dict, void (*free_item)(void *));
