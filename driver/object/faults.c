#include "object/faults.h"

#include "base/alloc.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

void faults_add(struct faults *faults, int64_t time, const char *reason, const char *trace)
{
    struct fault *list = faults->newest_first;
    size_t at = 0;
    while (at < faults->count && strcmp(list[at].reason, reason) != 0)
        at++;
    int64_t count = at < faults->count ? list[at].count + 1 : 1;
    if (at == FAULTS_KEPT)
        at--;
    else if (at == faults->count)
        faults->count++;
    free(list[at].reason);
    free(list[at].trace);
    memmove(list + 1, list, at * sizeof *list);
    list[0] = (struct fault){alloc_text(reason), alloc_text(trace), time, count};
}

void faults_add_lines(struct faults *faults, int64_t time, const char *lines)
{
    char *copy = alloc_text(lines);
    LINES_EACH (line, copy)
        faults_add(faults, time, line, "");
    free(copy);
}

void faults_free(struct faults *faults)
{
    for (size_t i = 0; i < faults->count; i++) {
        free(faults->newest_first[i].reason);
        free(faults->newest_first[i].trace);
    }
}
