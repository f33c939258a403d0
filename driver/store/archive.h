/* The saved game as the disk knows it: the .o files, and for each the synced changes that it does
 * not hold yet. Loading, checkpoints and recovery are all one act, laying those changes over a
 * file, and none of them looks at the running game. One thread at a time may use an archive. */
#pragma once

#include "store/disk.h"
#include "store/image.h"

struct archive;
struct journal;

enum load_status { LOAD_FOUND, LOAD_MISSING, LOAD_DAMAGED };

struct loaded {
    enum load_status status;
    bool is_misfit;      /* if damaged: the file is sound or gone, but its records do not fit it */
    struct image *image; /* if found; whoever asked frees it */
    uint64_t sequence;
    struct error error; /* if damaged; it names the file */
};

struct archive *archive_new(struct disk *disk);
void archive_free(struct archive *archive);

/* Takes in the journal that is on the disk, and sets *journal to carry on from it. With `mend`, a
 * torn last group is set aside; without, nothing is written. */
bool archive_recover(struct archive *archive, struct journal *journal, bool mend,
                     struct error *error);

struct ledger *archive_ledger(const struct archive *archive);
struct loaded archive_load(struct archive *archive, const char *file);
/* The same for a misfit, without the changes that do not fit, which it counts. The sequence stays
 * that of the file. */
struct loaded archive_salvage(struct archive *archive, const char *file, size_t *skipped);
/* The .o files under a folder, those that only the journal has yet included. */
bool archive_list(struct archive *archive, const char *folder, struct names *files,
                  struct error *error);
/* The same two for the files that change_put_text() makes. */
bool archive_list_texts(struct archive *archive, const char *folder, struct names *files,
                        struct error *error);
bool archive_read_text(struct archive *archive, const char *file, struct buffer *text,
                       struct error *error);

/* Writes the ledger's new entries, and the files that changes have made or removed whole. */
bool archive_file_new(struct archive *archive, struct error *error);

/* A checkpoint goes in steps, so that loads can come in between. It begins when every segment
 * before `segment` has been taken in, and the step that sets *finished removes them. */
void archive_begin_checkpoint(struct archive *archive, uint64_t segment);
bool archive_step(struct archive *archive, bool *finished, struct error *error);
/* All the steps at once. */
bool archive_checkpoint(struct archive *archive, uint64_t segment, struct error *error);
