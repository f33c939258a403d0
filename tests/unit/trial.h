/* The store's promise, put to the test: whenever the disk stops, what comes back is the game after
 * some whole number of records, and no fewer than were confirmed. A history says what the game was
 * after each record, and a trial plays it on a disk that fails. */
#pragma once

#include "fake_disk.h"
#include "store/store.h"

enum { RECORD_LIMIT = 64, LEDGER_FILE_BYTES = 400 };

struct record {
    struct buffer body;
    bool whole_files, ends_group, checkpoints;
};

struct history {
    size_t count;
    struct record records[RECORD_LIMIT];
    /* After n records: the objects and then the texts, each by name; the entries; the balances. */
    struct buffer states[RECORD_LIMIT + 1];
    /* A further check of each recovered disk, or NULL. */
    bool (*accepts)(struct history *history, struct fake_disk *disk, size_t records,
                    struct error *error);
    bool has_booted[RECORD_LIMIT + 1]; /* for `accepts` to keep */
};

void history_free(struct history *history);
void describe_image(struct buffer *state, const char *file, const struct image *image);
void describe_entry(struct buffer *state, size_t record, const char *who, int64_t amount);
void describe_balances(struct buffer *state, int64_t of_ann, int64_t of_bob);
/* These read the files alone, with no help from the journal. */
void describe_files(struct buffer *state, struct disk *disk);
bool files_are(struct disk *disk, const struct buffer *wanted);
bool files_hold(struct disk *disk, const struct history *history, size_t records,
                struct error *error);

/* Plays the first records and stops cleanly. */
struct fake_disk *disk_after(struct history *history, size_t records);
/* Opens the store and closes it again. */
bool disk_recover(struct fake_disk *disk, size_t *records, struct error *error);

struct mishap {
    enum loss loss;
    int problem;  /* one operation fails with this, reads too, and the disk then works again */
    bool twice;   /* the power goes again, during the recovery or soon after it */
    bool resumes; /* the history begins with the recovery from a kill half way */
    bool damage;  /* the files are damaged part way, and mended only before the last recovery */
    const char *ignored_syncs;
};

/* Stops the disk after a clean stop, and then at each operation in turn, from the last. */
bool survives_everywhere(struct history *history, struct mishap mishap, struct error *error);
void assert_survives(struct history *history, struct mishap mishap);
/* The mishap must show that these syncs are needed. */
void assert_missed(struct history *history, struct mishap mishap, const char *syncs);
