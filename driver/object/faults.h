/* The latest faults, kept for wizards to read. One that comes again is counted, so that a broken
 * heart beat does not push the others out. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { FAULTS_KEPT = 50 };

struct fault {
    char *reason, *trace; /* the trace has a line for each call, innermost first */
    int64_t time, count;
};

/* A zeroed struct is empty. */
struct faults {
    struct fault newest_first[FAULTS_KEPT];
    size_t count;
};

void faults_add(struct faults *faults, int64_t time, const char *reason, const char *trace);
/* One for each line, without a trace. */
void faults_add_lines(struct faults *faults, int64_t time, const char *lines);
void faults_free(struct faults *faults);
