/* Inside the fake disk: what is on the platter and what is only in the cache, and what a power cut
 * makes of the difference. */
#pragma once

#include "fake_disk.h"

/* A folder is a file that is never written. */
struct fake_file {
    struct buffer bytes, synced;
    size_t lost_from, lost_to; /* the bytes that a failed sync gave up on */
    int number;
    bool is_folder;
};

/* A change to a folder that is not synced yet. It gives the file `name` and takes `old_name` away,
 * both or neither; either may be NULL. */
struct fake_link {
    char *name, *old_name;
    struct fake_file *file;
};

char *fake_folder_of(const char *name);
bool fake_exists(const struct dict *names, const char *name);
bool fake_has_folder(const struct dict *names, const char *name);
void fake_copy_bytes(struct buffer *to, const struct buffer *from);
void fake_link_apply(const struct fake_link *link, struct dict *names);
void fake_link_free(struct fake_link *link);
size_t fake_safe_length(const struct fake_file *file);
void fake_write_back(struct fake_file *file);
