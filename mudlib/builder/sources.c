/* Area files as text. */
#include "base/embedded.h"
#include "base/files.h"
#include "builder/builder.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

extern const struct embedded_file lib_files[];

enum { FILE_LIMIT = 16 << 20 };

struct value builder_read_file(int folder, const char *file)
{
    struct stat status;
    struct buffer bytes = {0};
    /* Opening a pipe would block. */
    int problem = fstatat(folder, file, &status, 0) != 0 ? errno
                  : S_ISDIR(status.st_mode)              ? EISDIR
                  : !S_ISREG(status.st_mode)             ? EINVAL
                  : status.st_size > FILE_LIMIT          ? EFBIG
                                                : files_read(folder, file, 0, FILE_LIMIT, &bytes);
    struct value source = problem ? value_int(problem) : string_new_bytes(bytes.data, bytes.length);
    buffer_free(&bytes);
    return source;
}

struct value builder_read_lib(const char *file)
{
    for (const struct embedded_file *each = lib_files; each->name; each++)
        if (strcmp(each->name, file) == 0)
            return string_new_bytes((const char *)each->bytes, each->length);
    return NIL;
}

static bool is_source(const char *file)
{
    const char *dot = strrchr(file, '.');
    return dot && strcasecmp(dot, ".lua") == 0;
}

struct value builder_read(const char *folder, struct error *error)
{
    struct names files = {0};
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    int problem = descriptor < 0 ? errno : files_list(descriptor, ".", &files);
    struct value sources = mapping_new();
    for (size_t i = 0; !problem && i < files.count; i++)
        if (is_source(files.items[i]))
            mapping_set_take(sources, files.items[i],
                             builder_read_file(descriptor, files.items[i]));
    if (descriptor >= 0)
        close(descriptor);
    names_free(&files);
    if (mapping_count(sources))
        return sources;
    value_release(sources);
    if (problem)
        error_set(error, "cannot read the areas folder %s: %s", folder, strerror(problem));
    else
        error_set(error, "the areas folder %s has no .lua files", folder);
    return NIL;
}
