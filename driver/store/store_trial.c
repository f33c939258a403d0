/* A store that only reads. It has no threads, and the records that it is given go nowhere. */
#include "store/store_private.h"

#include <errno.h>
#include <stdlib.h>

struct trial_store {
    struct store store;
    int pin;
    bool is_pinned;
};

/* While the journal is pinned no segment is removed. A file that is read later may be ahead of the
 * segments that were read, and then skips their records, as it does in any recovery. */
struct store *store_open_for_trial(struct disk *disk, struct error *error)
{
    struct trial_store *self = alloc(sizeof *self);
    struct store *store = &self->store;
    *store = (struct store){.disk = disk, .archive = archive_new(disk)};
    int problem = disk->lock(disk, JOURNAL_FOLDER, LOCK_TO_READ, &self->pin);
    self->is_pinned = !problem;
    if ((problem != ENOENT && !disk_check(problem, "lock", JOURNAL_FOLDER, error)) ||
        !archive_recover(store->archive, &store->journal, false, error)) {
        store_end_trial(store);
        return NULL;
    }
    store->last = store->journal.sequence;
    return store;
}

void store_end_trial(struct store *store)
{
    struct trial_store *self = (struct trial_store *)store;
    if (self->is_pinned)
        store->disk->close(store->disk, self->pin);
    archive_free(store->archive);
    buffer_free(&store->unsynced);
    free(self);
}
