/* In place of libFuzzer: runs a target once on each file of a folder. */
#include "base/files.h"
#include "fuzz.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **args)
{
    struct names files = {0};
    if (count != 2 || files_list(AT_FDCWD, args[1], &files) || !files.count) {
        fprintf(stderr, "usage: %s FOLDER, which must have inputs in it\n", args[0]);
        return 2;
    }
    for (size_t i = 0; i < files.count; i++) {
        struct buffer input = {0};
        fprintf(stderr, "%s\n", files.items[i]);
        int problem = files_read(AT_FDCWD, files.items[i], 0, SIZE_MAX, &input);
        assert(!problem);
        /* With nothing after it, so that a sanitizer sees a read past the end. */
        uint8_t *exact = alloc(input.length);
        memcpy(exact, buffer_text(&input), input.length);
        LLVMFuzzerTestOneInput(exact, input.length);
        free(exact);
        buffer_free(&input);
    }
    names_free(&files);
    return 0;
}
