/* A disk in memory that knows what has been synced. It promises no more than POSIX does: a file's
 * bytes are safe once the file is synced, and its name once its folder is. As on Linux, a sync that
 * fails leaves the bytes readable, and no later sync writes them. Any thread may use it, but its
 * fields and fake_disk_restart() are for when no other is. */
#pragma once

#include "base/dict.h"
#include "base/stream.h"
#include "store/disk.h"

struct fake_disk {
    struct disk disk;
    size_t operations; /* those that can fail, since the last restart */
    size_t fail_at;    /* the operation that fails, counted from 1; 0 for none */
    int problem;       /* what it fails with */
    bool recovers;     /* the operations after that one work again */
    bool reads_fail;   /* reads, listings and locks count too, not just writes and syncs */
    /* A shell pattern, or NULL: syncs of these names do nothing. A folder's ends in a slash. */
    const char *ignored_syncs;

    /* The rest is its own. */
    struct dict names, synced_names;
    struct fake_file **files;
    size_t file_count, file_capacity;
    struct fake_link *links;
    size_t link_count, link_capacity;
};

/* What becomes of all that was not synced. */
enum loss {
    LOSE_NOTHING, /* only the process died; it is still there, and still not synced */
    LOSE_ALL,
    LOSE_SOME, /* any of the changes to folders, and any blocks of each file's new bytes */
};

struct fake_disk *fake_disk_new(void);
/* A new disk with the files as they read now, all of them synced. */
struct fake_disk *fake_disk_copy(const struct fake_disk *self);
/* Also makes the disk work again. */
void fake_disk_restart(struct fake_disk *self, enum loss loss, struct stream *dice);
