#include "cli/offline.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Files that anybody else wrote would be private to them, and the server could not read them. */
static bool check_folder(const char *folder, struct error *error)
{
    struct stat status;
    if (!disk_check(stat(folder, &status) == 0 ? 0 : errno, "open the save folder", folder, error))
        return false;
    if (status.st_uid != geteuid())
        return error_set(
            error, "%s belongs to another user; run this as its owner, as with 'sudo -u'", folder);
    struct disk *disk = disk_open(folder, DISK_SHARE, error);
    struct names daemons = {0};
    if (!disk)
        return false;
    int problem = disk->list(disk, "daemons", &daemons);
    problem = problem == ENOENT ? disk->list(disk, "journal", &daemons) : problem;
    names_free(&daemons);
    disk->free(disk);
    return problem != ENOENT || error_set(error, "%s is not a save folder", folder);
}

bool offline_run(const char *folder, offline_change *change, void *context, struct error *error)
{
    struct disk *disk = check_folder(folder, error) ? disk_open(folder, DISK_SERVE, error) : NULL;
    if (!disk)
        return false;
    struct mailbox *mailbox = mailbox_new();
    struct store *store = store_open(disk, mailbox, UINT64_MAX, error);
    struct buffer record = {0};
    bool fine = store && change(store, &record, context, error);
    if (fine && record.length)
        store_commit(store, (struct bytes){record.data, record.length}, false);
    fine &= store && store_close(store, error);
    buffer_free(&record);
    mailbox_free(mailbox);
    disk->free(disk);
    return fine;
}
