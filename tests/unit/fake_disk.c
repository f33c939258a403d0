#include "fake_cache.h"

#include <errno.h>
#include <fnmatch.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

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

static bool read_fails(struct fake_disk *self)
{
    return self->reads_fail && fails(self);
}

static bool is_ignored(const struct fake_disk *self, const char *name)
{
    return self->ignored_syncs && fnmatch(self->ignored_syncs, name, 0) == 0;
}

static void relink(struct fake_disk *self, struct fake_file *file, const char *old_name,
                   const char *name)
{
    struct fake_link link = {name ? alloc_text(name) : NULL, old_name ? alloc_text(old_name) : NULL,
                             file};
    fake_link_apply(&link, &self->names);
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

/* A read that fails gets half way. */
static int fake_read(struct disk *disk, const char *name, uint64_t offset, size_t limit,
                     struct buffer *out)
{
    HOLD_LOCK;
    const struct fake_file *file = dict_get(&fake(disk)->names, name);
    int problem = read_fails(fake(disk)) ? fake(disk)->problem : 0;
    if (!file)
        return problem ? problem : ENOENT;
    size_t left = offset < file->bytes.length ? file->bytes.length - offset : 0;
    if (left && limit)
        buffer_add(out, file->bytes.data + offset,
                   (left < limit ? left : limit) / (problem ? 2 : 1));
    return problem;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static int fake_list(struct disk *disk, const char *folder, struct names *names)
{
    HOLD_LOCK;
    if (read_fails(fake(disk)))
        return fake(disk)->problem;
    if (!fake_exists(&fake(disk)->names, folder))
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
        return self->problem;
    if (!fake_has_folder(&self->names, name))
        return ENOENT;
    struct fake_file *file = dict_get(&self->names, name);
    file = file ? file : create(self, name, false);
    if (length > file->bytes.length)
        return EINVAL;
    buffer_cut(&file->bytes, length);
    file->lost_to = length < file->lost_to ? length : file->lost_to;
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
    return failed ? self->problem : 0;
}

static int fake_sync(struct disk *disk, int number)
{
    HOLD_LOCK;
    struct fake_disk *self = fake(disk);
    struct fake_file *file = self->files[number];
    if (fails(self)) {
        if (self->recovers) {
            file->lost_from = fake_safe_length(file);
            file->lost_to = file->bytes.length;
        }
        return self->problem;
    }
    if (self->ignored_syncs)
        DICT_EACH (entry, &self->names)
            if (entry->item == file && is_ignored(self, entry->key))
                return 0;
    fake_write_back(file);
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
        return self->problem;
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
        return self->problem;
    if (fake_exists(&self->names, folder))
        return EEXIST;
    if (!fake_has_folder(&self->names, folder))
        return ENOENT;
    create(self, folder, true);
    return 0;
}

static int fake_sync_folder(struct disk *disk, const char *folder)
{
    HOLD_LOCK;
    struct fake_disk *self = fake(disk);
    if (fails(self))
        return self->problem;
    if (!fake_exists(&self->names, folder))
        return ENOENT;
    char *name = alloc_format("%s/", folder);
    bool ignored = is_ignored(self, name);
    free(name);
    size_t kept = 0;
    for (size_t i = 0; i < self->link_count; i++) {
        struct fake_link link = self->links[i];
        char *place = fake_folder_of(link.name ? link.name : link.old_name);
        if (strcmp(place, folder) == 0 && !ignored) {
            fake_link_apply(&link, &self->synced_names);
            fake_link_free(&link);
        } else {
            self->links[kept++] = link;
        }
        free(place);
    }
    self->link_count = kept;
    return 0;
}

static int fake_sync_all(struct disk *disk)
{
    HOLD_LOCK;
    struct fake_disk *self = fake(disk);
    if (fails(self))
        return self->problem;
    DICT_EACH (entry, &self->names)
        if (!is_ignored(self, entry->key))
            fake_write_back(entry->item);
    return 0;
}

static int fake_lock(struct disk *disk, const char *folder, enum disk_lock kind, int *number)
{
    (void)kind;
    *number = -1;
    if (read_fails(fake(disk)))
        return fake(disk)->problem;
    return fake_exists(&fake(disk)->names, folder) ? 0 : ENOENT;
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
        fake_link_free(&self->links[i]);
    dict_free(&self->names, NULL);
    dict_free(&self->synced_names, NULL);
    free(self->files);
    free(self->links);
    free(self);
}

struct fake_disk *fake_disk_new(void)
{
    struct fake_disk *self = alloc(sizeof *self);
    self->problem = EIO;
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
        .sync_all = fake_sync_all,
        .lock = fake_lock,
        .space = fake_space,
        .free = fake_free,
    };
    return self;
}

struct fake_disk *fake_disk_copy(const struct fake_disk *self)
{
    struct fake_disk *copy = fake_disk_new();
    DICT_EACH (entry, &self->names) {
        const struct fake_file *file = entry->item;
        struct fake_file *twin = create(copy, entry->key, file->is_folder);
        fake_copy_bytes(&twin->bytes, &file->bytes);
        fake_write_back(twin);
    }
    for (; copy->link_count; fake_link_free(&copy->links[--copy->link_count]))
        fake_link_apply(&copy->links[copy->link_count - 1], &copy->synced_names);
    return copy;
}
