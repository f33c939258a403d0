#include "fake_disk.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* A folder is a file that is never written. */
struct fake_file {
    struct buffer bytes, synced;
    int number;
    bool is_folder;
};

/* A change to a folder that is not synced yet. It gives the file `name` and takes `old_name` away,
 * both or neither; either may be NULL. */
struct fake_link {
    char *name, *old_name;
    struct fake_file *file;
};

/* The store's writer and keeper may both be at work. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static void unlock(const int *unused)
{
    (void)unused;
    pthread_mutex_unlock(&lock);
}

/* Until the function returns. */
#define HOLD_LOCK __attribute__((cleanup(unlock), unused)) int held = pthread_mutex_lock(&lock)

static struct fake_disk *fake(struct disk *disk)
{
    return (struct fake_disk *)disk;
}

static bool fails(struct fake_disk *self)
{
    self->operations++;
    return self->fail_at &&
           (self->recovers ? self->operations == self->fail_at : self->operations >= self->fail_at);
}

static char *folder_of(const char *name)
{
    const char *slash = strrchr(name, '/');
    return slash ? alloc_format("%.*s", (int)(slash - name), name) : alloc_text(".");
}

static bool exists(const struct dict *names, const char *name)
{
    return strcmp(name, ".") == 0 || dict_get(names, name);
}

static bool has_folder(const struct dict *names, const char *name)
{
    char *folder = folder_of(name);
    bool found = exists(names, folder) && (strcmp(folder, ".") == 0 || has_folder(names, folder));
    free(folder);
    return found;
}

static void copy_bytes(struct buffer *to, const struct buffer *from)
{
    buffer_cut(to, 0);
    buffer_add(to, buffer_text(from), from->length);
}

static void link_apply(const struct fake_link *link, struct dict *names)
{
    if (link->old_name)
        dict_set(names, link->old_name, NULL);
    if (link->name)
        dict_set(names, link->name, link->file);
}

static void link_free(struct fake_link *link)
{
    free(link->name);
    free(link->old_name);
}

static void relink(struct fake_disk *self, struct fake_file *file, const char *old_name,
                   const char *name)
{
    struct fake_link link = {name ? alloc_text(name) : NULL, old_name ? alloc_text(old_name) : NULL,
                             file};
    link_apply(&link, &self->names);
    self->links = alloc_room(self->links, self->link_count, &self->link_capacity, sizeof link);
    self->links[self->link_count++] = link;
}

static struct fake_file *create(struct fake_disk *self, const char *name, bool is_folder)
{
    struct fake_file *file = alloc(sizeof *file);
    *file = (struct fake_file){.number = (int)self->file_count, .is_folder = is_folder};
    self->files = alloc_room(self->files, self->file_count, &self->file_capacity, sizeof(void *));
    self->files[self->file_count++] = file;
    relink(self, file, NULL, name);
    return file;
}

static int fake_read(struct disk *disk, const char *name, uint64_t offset, size_t limit,
                     struct buffer *out)
{
    HOLD_LOCK;
    const struct fake_file *file = dict_get(&fake(disk)->names, name);
    if (!file)
        return ENOENT;
    size_t left = offset < file->bytes.length ? file->bytes.length - offset : 0;
    if (left)
        buffer_add(out, file->bytes.data + offset, left < limit ? left : limit);
    return 0;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static int fake_list(struct disk *disk, const char *folder, struct names *names)
{
    HOLD_LOCK;
    if (!exists(&fake(disk)->names, folder))
        return ENOENT;
    size_t length = strlen(folder);
    DICT_EACH (entry, &fake(disk)->names) {
        bool inside = strcmp(folder, ".") == 0 ||
                      (strncmp(entry->key, folder, length) == 0 && entry->key[length] == '/');
        if (inside && !((struct fake_file *)entry->item)->is_folder)
            names_add_take(names, alloc_text(entry->key));
    }
    if (names->count)
        qsort(names->items, names->count, sizeof *names->items, by_name);
    return 0;
}

static int fake_open(struct disk *disk, const char *name, uint64_t length, int *number)
{
    HOLD_LOCK;
    struct fake_disk *self = fake(disk);
    if (fails(self))
        return EIO;
    if (!has_folder(&self->names, name))
        return ENOENT;
    struct fake_file *file = dict_get(&self->names, name);
    file = file ? file : create(self, name, false);
    if (length > file->bytes.length)
        return EINVAL;
    buffer_cut(&file->bytes, length);
    *number = file->number;
    return 0;
}

/* The write that is the first to fail gets half way. */
static int fake_append(struct disk *disk, int number, struct bytes bytes)
{
    HOLD_LOCK;
    struct fake_disk *self = fake(disk);
    bool failed = fails(self);
    if (!failed || self->operations == self->fail_at)
        buffer_add(&self->files[number]->bytes, bytes.data, bytes.length / (failed ? 2 : 1));
    return failed ? EIO : 0;
}

static int fake_sync(struct disk *disk, int number)
{
    HOLD_LOCK;
    struct fake_disk *self = fake(disk);
    if (fails(self))
        return EIO;
    if (!self->ignores_file_syncs)
        copy_bytes(&self->files[number]->synced, &self->files[number]->bytes);
    return 0;
}

static void fake_close(struct disk *disk, int number)
{
    (void)disk;
    (void)number;
}

static int fake_rename(struct disk *disk, const char *from, const char *to)
{
    HOLD_LOCK;
    struct fake_disk *self = fake(disk);
    struct fake_file *file = dict_get(&self->names, from);
    if (fails(self))
        return EIO;
    if (!file)
        return ENOENT;
    relink(self, file, from, to);
    return 0;
}

static int fake_remove(struct disk *disk, const char *name)
{
    return fake_rename(disk, name, NULL);
}

static int fake_make_folder(struct disk *disk, const char *folder)
{
    HOLD_LOCK;
    struct fake_disk *self = fake(disk);
    if (fails(self))
        return EIO;
    if (exists(&self->names, folder))
        return EEXIST;
    if (!has_folder(&self->names, folder))
        return ENOENT;
    create(self, folder, true);
    return 0;
}

static int fake_sync_folder(struct disk *disk, const char *folder)
{
    HOLD_LOCK;
    struct fake_disk *self = fake(disk);
    if (fails(self))
        return EIO;
    if (!exists(&self->names, folder))
        return ENOENT;
    size_t kept = 0;
    for (size_t i = 0; i < self->link_count; i++) {
        struct fake_link link = self->links[i];
        char *place = folder_of(link.name ? link.name : link.old_name);
        if (strcmp(place, folder) == 0 && !self->ignores_folder_syncs) {
            link_apply(&link, &self->synced_names);
            link_free(&link);
        } else {
            self->links[kept++] = link;
        }
        free(place);
    }
    self->link_count = kept;
    return 0;
}

static int fake_lock(struct disk *disk, const char *folder, enum disk_lock kind, int *number)
{
    (void)kind;
    *number = -1;
    return exists(&fake(disk)->names, folder) ? 0 : ENOENT;
}

static int fake_space(struct disk *disk, uint64_t *free_bytes)
{
    (void)disk;
    *free_bytes = UINT64_MAX;
    return 0;
}

static void fake_free(struct disk *disk)
{
    struct fake_disk *self = fake(disk);
    for (size_t i = 0; i < self->file_count; i++) {
        buffer_free(&self->files[i]->bytes);
        buffer_free(&self->files[i]->synced);
        free(self->files[i]);
    }
    for (size_t i = 0; i < self->link_count; i++)
        link_free(&self->links[i]);
    dict_free(&self->names, NULL);
    dict_free(&self->synced_names, NULL);
    free(self->files);
    free(self->links);
    free(self);
}

struct fake_disk *fake_disk_new(void)
{
    struct fake_disk *self = alloc(sizeof *self);
    self->disk = (struct disk){
        .read = fake_read,
        .list = fake_list,
        .open = fake_open,
        .append = fake_append,
        .sync = fake_sync,
        .close = fake_close,
        .rename = fake_rename,
        .remove = fake_remove,
        .make_folder = fake_make_folder,
        .sync_folder = fake_sync_folder,
        .lock = fake_lock,
        .space = fake_space,
        .free = fake_free,
    };
    return self;
}

static size_t between(struct stream *dice, size_t low, size_t high)
{
    return (size_t)stream_between(dice, (int64_t)low, (int64_t)high);
}

/* The new bytes may be lost, whole, cut short, or have a hole where a block never arrived. */
static void tear(struct fake_file *file, struct stream *dice)
{
    struct buffer *bytes = &file->bytes, *synced = &file->synced;
    size_t same = 0;
    while (same < bytes->length && same < synced->length && bytes->data[same] == synced->data[same])
        same++;
    if ((same == bytes->length && same == synced->length) || !stream_below(dice, 4))
        return;
    if (stream_below(dice, 2))
        buffer_cut(bytes, between(dice, same, bytes->length));
    if (stream_below(dice, 2)) {
        size_t end = between(dice, same, bytes->length);
        for (size_t at = between(dice, same, end); at < end; at++)
            bytes->data[at] = 0;
    }
    copy_bytes(synced, bytes);
}

void fake_disk_restart(struct fake_disk *self, enum loss loss, struct stream *dice)
{
    self->operations = self->fail_at = 0;
    if (loss == LOSE_NOTHING)
        return;
    for (size_t i = 0; i < self->file_count; i++) {
        if (loss == LOSE_SOME)
            tear(self->files[i], dice);
        copy_bytes(&self->files[i]->bytes, &self->files[i]->synced);
    }
    for (size_t i = 0; i < self->link_count; i++) {
        if (loss == LOSE_SOME && stream_below(dice, 2))
            link_apply(&self->links[i], &self->synced_names);
        link_free(&self->links[i]);
    }
    self->link_count = 0;
    dict_free(&self->names, NULL);
    DICT_EACH (entry, &self->synced_names) {
        if (has_folder(&self->synced_names, entry->key))
            dict_set(&self->names, entry->key, entry->item);
        else
            dict_set(&self->synced_names, entry->key, NULL);
    }
}
