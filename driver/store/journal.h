/* The writing end of the journal: numbered segment files, each a run of checksummed groups. A
 * checkpoint starts a new segment, so that the older ones can go once the files have caught up. */
#pragma once

#include "store/disk.h"

struct journal {
    struct disk *disk;
    uint64_t segment, length;
    uint64_t sequence; /* the last record on disk */
    int file;
    bool open;
};

bool journal_start_segment(struct journal *journal, struct error *error);
/* Writes the records, of which `last` is the last, as one group, and syncs it. */
bool journal_append(struct journal *journal, struct bytes records, uint64_t last,
                    struct error *error);
void journal_close(struct journal *journal);
