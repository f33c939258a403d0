#include "store/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

struct posix_disk {
    struct disk disk;
    int folder;
};

static int root(struct disk *disk)
{
    return ((struct posix_disk *)disk)->folder;
}

static int outcome(int result)
{
    return result < 0 ? errno : 0;
}

static int posix_read(struct disk *disk, const char *name, uint64_t offset, size_t limit,
                      struct buffer *out)
{
    return files_read(root(disk), name, offset, limit, out);
}

static int posix_list(struct disk *disk, const char *folder, struct names *names)
{
    return files_list(root(disk), folder, names);
}

static int posix_open(struct disk *disk, const char *name, uint64_t length, int *file)
{
    *file = openat(root(disk), name, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (*file < 0)
        return errno;
    int problem = outcome(ftruncate(*file, (off_t)length));
    if (problem)
        close(*file);
    return problem;
}

static int posix_append(struct disk *disk, int file, struct bytes bytes)
{
    (void)disk;
    return files_write_to(file, bytes.data, bytes.length);
}

static int posix_sync(struct disk *disk, int file)
{
    (void)disk;
    return outcome(fdatasync(file));
}

static void posix_close(struct disk *disk, int file)
{
    (void)disk;
    close(file);
}

static int posix_rename(struct disk *disk, const char *from, const char *to)
{
    return outcome(renameat(root(disk), from, root(disk), to));
}

static int posix_remove(struct disk *disk, const char *name)
{
    return outcome(unlinkat(root(disk), name, 0));
}

static int posix_make_folder(struct disk *disk, const char *folder)
{
    return outcome(mkdirat(root(disk), folder, 0700));
}

static int posix_sync_folder(struct disk *disk, const char *folder)
{
    int descriptor = openat(root(disk), folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    int problem = outcome(fsync(descriptor));
    close(descriptor);
    return problem;
}

static int posix_sync_all(struct disk *disk)
{
    return outcome(syncfs(root(disk)));
}

static int posix_lock(struct disk *disk, const char *folder, enum disk_lock kind, int *file)
{
    *file = openat(root(disk), folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (*file < 0)
        return errno;
    int problem = outcome(flock(*file, kind == LOCK_TO_READ ? LOCK_SH : LOCK_EX | LOCK_NB));
    if (problem)
        close(*file);
    return problem;
}

static int posix_space(struct disk *disk, uint64_t *free_bytes)
{
    struct statvfs status;
    if (fstatvfs(root(disk), &status) < 0)
        return errno;
    *free_bytes = (uint64_t)status.f_bavail * status.f_frsize;
    return 0;
}

static void posix_free(struct disk *disk)
{
    close(root(disk));
    free(disk);
}

static const struct disk posix = {
    .read = posix_read,
    .list = posix_list,
    .open = posix_open,
    .append = posix_append,
    .sync = posix_sync,
    .close = posix_close,
    .rename = posix_rename,
    .remove = posix_remove,
    .make_folder = posix_make_folder,
    .sync_folder = posix_sync_folder,
    .sync_all = posix_sync_all,
    .lock = posix_lock,
    .space = posix_space,
    .free = posix_free,
};

/* The lock is on the folder itself, so there is no lock file to go stale or to be deleted. */
static bool lock(struct disk *disk, const char *folder, enum disk_use use, struct error *error)
{
    int mode = use == DISK_SERVE ? LOCK_EX : LOCK_SH;
    int problem = use == DISK_SHARE ? 0 : outcome(flock(root(disk), mode | LOCK_NB));
    if (problem == EWOULDBLOCK)
        return error_set(error,
                         "the save folder %s is in use: another tombola is already running on it",
                         folder);
    return disk_check(problem, "lock the save folder", folder, error);
}

struct disk *disk_open(const char *folder, enum disk_use use, struct error *error)
{
    bool made = use == DISK_SERVE && mkdir(folder, 0700) == 0;
    if (use == DISK_SERVE && !made && errno != EEXIST) {
        disk_check(errno, "make the save folder", folder, error);
        return NULL;
    }
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) {
        disk_check(errno, "open the folder", folder, error);
        return NULL;
    }
    struct posix_disk *self = alloc(sizeof *self);
    *self = (struct posix_disk){.disk = posix, .folder = descriptor};
    if (lock(&self->disk, folder, use, error) &&
        disk_check(made ? posix_sync_folder(&self->disk, "..") : 0, "sync the parent of", folder,
                   error))
        return &self->disk;
    posix_free(&self->disk);
    return NULL;
}
