#include "cli/cli.h"

#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void VPRINTF_LIKE(1) print_failure(const char *format, va_list args)
{
    fputs("tombola: ", stderr);
    vfprintf(stderr, format, args);
    fputc('\n', stderr);
}

int cli_fail(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    print_failure(format, args);
    va_end(args);
    return EXIT_FAILED;
}

int cli_usage(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    print_failure(format, args);
    va_end(args);
    fputs("Try 'tombola --help'.\n", stderr);
    return EXIT_USAGE;
}

bool cli_option(int count, char **args, int *at, const char *name, const char **value)
{
    const char *arg = args[*at];
    size_t length = strlen(name);
    if (strncmp(arg, "--", 2) != 0 || strncmp(arg + 2, name, length) != 0)
        return false;
    if (arg[2 + length] == '=')
        *value = arg + 3 + length;
    else if (!arg[2 + length])
        *value = *at + 1 < count ? args[++*at] : NULL;
    else
        return false;
    return true;
}

int cli_file_and_json(const char *command, int count, char **args, const char **path, bool *as_json)
{
    *path = NULL;
    *as_json = false;
    for (int i = 0; i < count; i++) {
        if (strcmp(args[i], "--json") == 0)
            *as_json = true;
        else if (*path || strncmp(args[i], "--", 2) == 0)
            return cli_usage("%s does not take '%s'", command, args[i]);
        else
            *path = args[i];
    }
    return *path ? EXIT_FINE : cli_usage("%s needs a file", command);
}

int cli_save_and_word(const char *command, const char *needs, int count, char **args,
                      const char **save, const char **word)
{
    const char *given = NULL;
    *save = "save";
    for (int at = 0; at < count; at++) {
        if (cli_option(count, args, &at, "save", save)) {
            if (!*save)
                return cli_usage("--save needs a value");
        } else if (given || !needs || args[at][0] == '-' || !args[at][0]) {
            return cli_usage("%s does not take '%s'", command, args[at]);
        } else {
            *word = given = args[at];
        }
    }
    return given || !needs ? EXIT_FINE : cli_usage("%s needs %s", command, needs);
}

bool cli_read(const char *path, struct buffer *contents)
{
    int problem = strcmp(path, "-") == 0 ? files_read_from(STDIN_FILENO, SIZE_MAX, contents)
                                         : files_read(AT_FDCWD, path, 0, SIZE_MAX, contents);
    if (!problem)
        return true;
    buffer_free(contents);
    cli_fail("cannot read %s: %s", path, strerror(problem));
    return false;
}

int cli_print(const struct buffer *text)
{
    if (fwrite(buffer_text(text), 1, text->length, stdout) == text->length && fflush(stdout) == 0)
        return EXIT_FINE;
    return cli_fail("cannot write the output: %s", strerror(errno));
}
