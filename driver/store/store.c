#include "store/store.h"

#include "base/clock.h"
#include "private.h"
#include "store/journal.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>

enum {
    BACKLOG_LIMIT = 16 << 20,    /* unsynced bytes at which commands stop being read */
    HANDOVER_BYTES = 256 << 10,  /* synced bytes worth waking the keeper for */
    CHECKPOINT_BYTES = 32 << 20, /* journal bytes that call for a checkpoint */
};

/* A piece of work for either thread. It counts as outstanding until its `finish` has run. */
struct task {
    struct job job;
    struct store *store;
    bool (*work)(struct task *task);
    void (*finish)(struct task *task);
    bool failed, flag;
    struct error error;
    struct buffer bytes;
    uint64_t number;
    int64_t took_us;
};

struct request {
    struct task task; /* its number is the record that must be synced first */
    STAILQ_ENTRY(request) link;
    char *file;
    void *context;
    void (*on_load)(void *context, struct loaded *loaded);
    void (*on_read)(void *context, int problem, struct buffer *text);
    struct loaded loaded;
    uint64_t offset;
    size_t limit;
    int problem;
};

struct store {
    struct disk *disk;
    struct mailbox *mailbox;
    struct worker *writer, *keeper;
    struct journal journal;  /* the writer's */
    struct archive *archive; /* the keeper's */
    bool keeper_stopped;     /* the keeper's: after a failure it must not trim the journal */

    /* The rest is the loop's. Records go from `unsynced` through the writer to `unfiled`, and from
     * there to the keeper. */
    struct buffer unsynced, unfiled;
    uint64_t last, handed_over, last_with_files;
    struct store_figures figures;
    struct gate progress;
    STAILQ_HEAD(, request) requests;
    size_t outstanding;
    bool writing, checkpoint_wanted, checkpointing, pumped, failed;
    struct error failure;
};

static void task_run(struct job *job)
{
    struct task *task = (struct task *)job;
    int64_t began_us = clock_microseconds();
    task->failed = !task->work(task);
    task->took_us = clock_microseconds() - began_us;
}

static void task_done(struct job *job)
{
    struct task *task = (struct task *)job;
    struct store *store = task->store;
    if (task->failed && !store->failed) {
        store->failed = true;
        store->failure = task->error;
    }
    if (!task->failed)
        task->finish(task);
    store->outstanding--;
    buffer_free(&task->bytes);
    free(task);
}

static void submit(struct store *store, struct worker *worker, struct task *task)
{
    task->job = (struct job){.run = task_run, .done = task_done};
    task->store = store;
    store->outstanding++;
    worker_submit(worker, &task->job);
}

static void submit_new(struct store *store, struct worker *worker, struct task fields)
{
    struct task *task = alloc(sizeof *task);
    *task = fields;
    submit(store, worker, task);
}

static struct buffer take_buffer(struct buffer *buffer)
{
    struct buffer taken = *buffer;
    *buffer = (struct buffer){0};
    return taken;
}

static bool keeper_check(struct store *store, bool fine)
{
    store->keeper_stopped |= !fine;
    return fine;
}

static bool file_records(struct task *task)
{
    struct store *store = task->store;
    bool readable =
        archive_absorb(store->archive, (struct bytes){task->bytes.data, task->bytes.length});
    assert(readable);
    return keeper_check(store,
                        !store->keeper_stopped && archive_file_new(store->archive, &task->error));
}

static void records_filed(struct task *task)
{
    task->store->progress.filed = task->number;
}

static void hand_over(struct store *store)
{
    if (store->handed_over == store->progress.synced)
        return;
    store->handed_over = store->progress.synced;
    submit_new(store, store->keeper,
               (struct task){.work = file_records,
                             .finish = records_filed,
                             .bytes = take_buffer(&store->unfiled),
                             .number = store->handed_over});
}

/* The first step carries the new segment's number, and the last one sets the flag. */
static bool take_step(struct task *task)
{
    struct store *store = task->store;
    if (task->number)
        archive_begin_checkpoint(store->archive, task->number);
    return keeper_check(store, !store->keeper_stopped &&
                                   archive_step(store->archive, &task->flag, &task->error));
}

static void step_taken(struct task *task)
{
    struct store *store = task->store;
    store->checkpointing = !task->flag;
    if (store->checkpointing && !store->failed)
        submit_new(store, store->keeper, (struct task){.work = take_step, .finish = step_taken});
}

/* The flag asks for a new segment after this group. */
static bool write_group(struct task *task)
{
    struct journal *journal = &task->store->journal;
    struct bytes records = {task->bytes.data, task->bytes.length};
    return (!records.length || journal_append(journal, records, task->number, &task->error)) &&
           (!task->flag || journal_start_segment(journal, &task->error));
}

static void group_written(struct task *task)
{
    struct store *store = task->store;
    store->writing = false;
    histogram_add(&store->figures.syncs, task->took_us);
    store->progress.synced = store->journal.sequence;
    buffer_add(&store->unfiled, task->bytes.data, task->bytes.length);
    if (!task->flag || store->failed)
        return;
    hand_over(store);
    submit_new(
        store, store->keeper,
        (struct task){.work = take_step, .finish = step_taken, .number = store->journal.segment});
}

static void start_group(struct store *store)
{
    store->figures.journal_bytes += store->unsynced.length;
    bool checkpoint = !store->checkpointing &&
                      (store->checkpoint_wanted || store->figures.journal_bytes > CHECKPOINT_BYTES);
    if (!store->unsynced.length && !checkpoint)
        return;
    if (checkpoint) {
        store->checkpointing = true;
        store->checkpoint_wanted = false;
        store->figures.journal_bytes = 0;
    }
    store->writing = true;
    submit_new(store, store->writer,
               (struct task){.work = write_group,
                             .finish = group_written,
                             .bytes = take_buffer(&store->unsynced),
                             .number = store->last,
                             .flag = checkpoint});
}

void store_pump(struct store *store)
{
    store->pumped = true;
    if (!store->failed && !store->writing)
        start_group(store);
    if (!store->failed &&
        (store->last_with_files > store->handed_over || store->unfiled.length > HANDOVER_BYTES))
        hand_over(store);
    struct request *request;
    while ((request = STAILQ_FIRST(&store->requests)) &&
           (store->failed || request->task.number <= store->progress.synced)) {
        STAILQ_REMOVE_HEAD(&store->requests, link);
        request->task.flag = store->failed;
        hand_over(store);
        submit(store, store->keeper, &request->task);
    }
}

uint64_t store_commit(struct store *store, struct bytes body, bool whole_files)
{
    record_write(&store->unsynced, ++store->last, body);
    if (whole_files)
        store->last_with_files = store->last;
    return store->last;
}

static bool measure_space(struct task *task)
{
    struct disk *disk = task->store->disk;
    if (disk->space(disk, &task->number))
        task->number = UINT64_MAX;
    return true;
}

static void space_measured(struct task *task)
{
    task->store->figures.free_bytes = task->number;
}

void store_tidy(struct store *store)
{
    store->checkpoint_wanted |= store->figures.journal_bytes > 0;
    submit_new(store, store->keeper,
               (struct task){.work = measure_space, .finish = space_measured});
}

/* The flag says that the store has failed, so that an answer might lack a record. */
static bool serve_request(struct task *task)
{
    struct request *request = (struct request *)task;
    struct disk *disk = task->store->disk;
    if (task->flag) {
        request->problem = EIO;
        request->loaded =
            (struct loaded){.status = LOAD_DAMAGED, .error = {"the store has stopped"}};
    } else if (request->on_load) {
        request->loaded = archive_load(task->store->archive, request->file);
    } else {
        request->problem =
            disk->read(disk, request->file, request->offset, request->limit, &task->bytes);
    }
    return true;
}

/* A file from elsewhere may be ahead of this journal, and would then skip its new records. */
static void keep_ahead_of(struct store *store, const struct loaded *loaded)
{
    if (loaded->sequence <= store->last)
        return;
    store->last = loaded->sequence;
    store_commit(store, (struct bytes){"", 0}, false);
}

static void request_served(struct task *task)
{
    struct request *request = (struct request *)task;
    keep_ahead_of(task->store, &request->loaded);
    if (request->on_load)
        request->on_load(request->context, &request->loaded);
    else
        request->on_read(request->context, request->problem, &task->bytes);
    free(request->file);
}

static struct request *add_request(struct store *store, const char *file, void *context)
{
    struct request *request = alloc(sizeof *request);
    request->task =
        (struct task){.work = serve_request, .finish = request_served, .number = store->last};
    request->file = alloc_text(file);
    request->context = context;
    STAILQ_INSERT_TAIL(&store->requests, request, link);
    return request;
}

void store_load(struct store *store, const char *file,
                void (*done)(void *context, struct loaded *loaded), void *context)
{
    add_request(store, file, context)->on_load = done;
}

void store_read(struct store *store, const char *file, uint64_t offset, size_t limit,
                void (*done)(void *context, int problem, struct buffer *text), void *context)
{
    struct request *request = add_request(store, file, context);
    request->on_read = done;
    request->offset = offset;
    request->limit = limit;
}

struct loaded store_load_now(struct store *store, const char *file)
{
    assert(!store->pumped);
    struct loaded loaded = archive_load(store->archive, file);
    keep_ahead_of(store, &loaded);
    return loaded;
}

struct archive *store_archive_now(struct store *store)
{
    assert(!store->pumped);
    return store->archive;
}

struct gate store_progress(const struct store *store)
{
    return store->progress;
}

bool store_is_behind(const struct store *store)
{
    return store->unsynced.length > BACKLOG_LIMIT;
}

const char *store_failure(const struct store *store)
{
    return store->failed ? store->failure.text : NULL;
}

const struct store_figures *store_figures(const struct store *store)
{
    return &store->figures;
}

struct store *store_open(struct disk *disk, struct mailbox *mailbox, uint64_t ledger_file_bytes,
                         struct error *error)
{
    struct archive *archive = archive_new(disk);
    ledger_limit(archive_ledger(archive), ledger_file_bytes);
    struct journal journal;
    if (!archive_recover(archive, &journal, true, error) ||
        !journal_start_segment(&journal, error) ||
        !archive_checkpoint(archive, journal.segment, error)) {
        journal_close(&journal);
        archive_free(archive);
        return NULL;
    }
    struct store *store = alloc(sizeof *store);
    *store = (struct store){
        .disk = disk,
        .mailbox = mailbox,
        .writer = worker_new(mailbox, false),
        .keeper = worker_new(mailbox, true),
        .journal = journal,
        .archive = archive,
        .last = journal.sequence,
        .handed_over = journal.sequence,
        .progress = {journal.sequence, journal.sequence},
        .figures.free_bytes = UINT64_MAX,
    };
    STAILQ_INIT(&store->requests);
    return store;
}

void store_settle(struct store *store)
{
    for (store_pump(store); store->outstanding; store_pump(store))
        mailbox_deliver(store->mailbox, true);
}

bool store_close(struct store *store, struct error *error)
{
    store_settle(store);
    store->checkpoint_wanted = store->figures.journal_bytes > 0;
    store_settle(store);
    bool fine = !store->failed;
    if (!fine)
        *error = store->failure;
    worker_free(store->writer);
    worker_free(store->keeper);
    journal_close(&store->journal);
    archive_free(store->archive);
    buffer_free(&store->unsynced);
    buffer_free(&store->unfiled);
    free(store);
    return fine;
}
