#include "store/disk.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool disk_check(int problem, const char *verb, const char *name, struct error *error)
{
    return !problem || error_set(error, "cannot %s %s: %s", verb, name, strerror(problem));
}

static int make_folders_for(struct disk *disk, char *name)
{
    for (char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        int problem = disk->make_folder(disk, name);
        *slash = '/';
        if (problem && problem != EEXIST)
            return problem;
    }
    return 0;
}

static int write_whole(struct disk *disk, char *name, struct bytes bytes)
{
    int file, problem = disk->open(disk, name, 0, &file);
    if (problem == ENOENT) {
        problem = make_folders_for(disk, name);
        problem = problem ? problem : disk->open(disk, name, 0, &file);
    }
    if (problem)
        return problem;
    problem = disk->append(disk, file, bytes);
    problem = problem ? problem : disk->sync(disk, file);
    disk->close(disk, file);
    return problem;
}

static char *temporary_name(const char *name)
{
    return alloc_format("%s.tmp", name);
}

bool disk_replace(struct disk *disk, const char *name, struct bytes bytes, struct error *error)
{
    char *temporary = temporary_name(name);
    int problem = write_whole(disk, temporary, bytes);
    problem = problem ? problem : disk->rename(disk, temporary, name);
    if (problem)
        disk->remove(disk, temporary);
    free(temporary);
    return disk_check(problem, "write", name, error);
}

bool disk_discard(struct disk *disk, const char *name, struct error *error)
{
    char *temporary = temporary_name(name);
    disk->remove(disk, temporary);
    free(temporary);
    int problem = disk->remove(disk, name);
    return problem == ENOENT || disk_check(problem, "remove", name, error);
}
