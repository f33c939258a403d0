#include "cli/load_target.h"

#include "store/archive.h"
#include "store/journal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool has(const char *folder, const char *name)
{
    char *path = alloc_format("%s/%s", folder, name);
    bool exists = access(path, F_OK) == 0;
    free(path);
    return exists;
}

/* The save folder that an existing file is in, which the caller frees, or NULL. *file points into
 * the same allocation, at the file's name within the folder. */
static char *save_folder_of(const char *path, const char **file)
{
    char *folder = realpath(path, NULL);
    for (size_t at = folder ? strlen(folder) : 0; at > 1; at--) {
        if (folder[at - 1] != '/')
            continue;
        folder[at - 1] = '\0';
        *file = folder + at;
        if (has(folder, "journal") && has(folder, "daemons"))
            return folder;
        folder[at - 1] = '/';
    }
    free(folder);
    return NULL;
}

bool target_check_idle(const char *path, struct error *error)
{
    const char *file;
    char *folder = save_folder_of(path, &file);
    struct disk *disk = folder ? disk_open(folder, DISK_INSPECT, error) : NULL;
    bool fine = !folder || disk;
    if (disk)
        disk->free(disk);
    free(folder);
    return fine || error_set(error, "%s is as it was, since %s", path, error->text);
}

void target_warn_of_journal(const char *path, uint64_t sequence)
{
    const char *file;
    struct error error;
    char *folder = save_folder_of(path, &file);
    struct disk *disk = folder ? disk_open(folder, DISK_INSPECT, &error) : NULL;
    if (disk) {
        struct archive *archive = archive_new(disk);
        struct loaded loaded = {0};
        if (archive_recover(archive, &(struct journal){0}, false, &error))
            loaded = archive_load(archive, file);
        if (loaded.is_misfit || loaded.sequence > sequence)
            fprintf(stderr,
                    "warning: the journal has later changes to %s, which will be laid over it; "
                    "run 'tombola reconcile', and then see that your edit still stands\n",
                    file);
        image_free(loaded.image);
        archive_free(archive);
        disk->free(disk);
    }
    free(folder);
}
