#include "store/disk.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool disk_check(int problem, const char *verb, const char *name, struct error *error)
{
    return !problem || error_set(error, "cannot %s %s: %s", verb, name, strerror(problem));
}

static int make_folders_for(struct disk *disk, const char *name)
{
    int problem = 0;
    for (const char *slash = strchr(name, '/'); slash && !problem; slash = strchr(slash + 1, '/')) {
        char *folder = alloc_format("%.*s", (int)(slash - name), name);
        problem = disk->make_folder(disk, folder);
        problem = problem == EEXIST ? 0 : problem;
        free(folder);
    }
    return problem;
}

int disk_write(struct disk *disk, const char *name, struct bytes bytes, bool sync)
{
    int file, problem = disk->open(disk, name, 0, &file);
    if (problem == ENOENT) {
        problem = make_folders_for(disk, name);
        problem = problem ? problem : disk->open(disk, name, 0, &file);
    }
    if (problem)
        return problem;
    problem = disk->append(disk, file, bytes);
    problem = problem || !sync ? problem : disk->sync(disk, file);
    disk->close(disk, file);
    return problem;
}

static char *temporary_name(const char *name)
{
    return alloc_format("%s.tmp", name);
}

static bool replace(struct disk *disk, const char *name, struct bytes bytes, bool sync,
                    struct error *error)
{
    char *temporary = temporary_name(name);
    int problem = disk_write(disk, temporary, bytes, sync);
    problem = problem ? problem : disk->rename(disk, temporary, name);
    if (problem)
        disk->remove(disk, temporary);
    free(temporary);
    return disk_check(problem, "write", name, error);
}

bool disk_replace(struct disk *disk, const char *name, struct bytes bytes, struct error *error)
{
    return replace(disk, name, bytes, true, error);
}

bool disk_replace_unsynced(struct disk *disk, const char *name, struct bytes bytes,
                           struct error *error)
{
    return replace(disk, name, bytes, false, error);
}

bool disk_discard(struct disk *disk, const char *name, struct error *error)
{
    char *temporary = temporary_name(name);
    disk->remove(disk, temporary);
    free(temporary);
    int problem = disk->remove(disk, name);
    return problem == ENOENT || disk_check(problem, "remove", name, error);
}
