/* Every file operation of the store, behind one interface, so that a test can fail, tear or forget
 * any of them. Names are relative to the save folder. Each operation returns 0 or an errno. */
#pragma once

#include "base/error.h"
#include "base/files.h"
#include "base/wire.h"

/* Readers wait, and share the lock. The trimmer gets EWOULDBLOCK rather than wait. */
enum disk_lock { LOCK_TO_READ, LOCK_TO_TRIM };

struct disk {
    int (*read)(struct disk *, const char *name, uint64_t offset, size_t limit, struct buffer *out);
    int (*list)(struct disk *, const char *folder, struct names *names);
    /* Opens for appending, creating the file if need be, and cuts it to `length` bytes. */
    int (*open)(struct disk *, const char *name, uint64_t length, int *file);
    int (*append)(struct disk *, int file, struct bytes bytes);
    int (*sync)(struct disk *, int file);
    void (*close)(struct disk *, int file);
    int (*rename)(struct disk *, const char *from, const char *to);
    int (*remove)(struct disk *, const char *name);
    int (*make_folder)(struct disk *, const char *folder);
    int (*sync_folder)(struct disk *, const char *folder);
    /* The bytes of every file, at about the cost of one sync. */
    int (*sync_all)(struct disk *);
    /* It lasts until the file is closed. */
    int (*lock)(struct disk *, const char *folder, enum disk_lock kind, int *file);
    int (*space)(struct disk *, uint64_t *free_bytes);
    void (*free)(struct disk *);
};

enum disk_use {
    DISK_SERVE,   /* makes the folder if need be, and locks out everybody else */
    DISK_INSPECT, /* locks out a server */
    DISK_SHARE,   /* no lock */
};

/* The real disk. The lock lasts until the disk is freed or the process ends. */
struct disk *disk_open(const char *folder, enum disk_use use, struct error *error);

/* Turns an operation's result into an error, as in "cannot write NAME: No space left". */
bool disk_check(int problem, const char *verb, const char *name, struct error *error);
/* Writes a whole file where it is to be, making its folders. Returns 0 or an errno. */
int disk_write(struct disk *disk, const char *name, struct bytes bytes, bool sync);
/* Puts a whole file in place through a synced temporary one, making its folders. The new name is
 * safe from power loss only once those folders are synced. */
bool disk_replace(struct disk *disk, const char *name, struct bytes bytes, struct error *error);
/* The same, but its bytes too are safe only after sync_all. */
bool disk_replace_unsynced(struct disk *disk, const char *name, struct bytes bytes,
                           struct error *error);
/* Removes the file, if it is there, and what a crash in disk_replace() may have left. */
bool disk_discard(struct disk *disk, const char *name, struct error *error);
