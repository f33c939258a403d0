/* The subcommands. Each is given the arguments after its name, and returns the exit status. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

enum { EXIT_FINE, EXIT_FAILED, EXIT_USAGE };

int cli_serve(int count, char **args);
int cli_init(int count, char **args);
int cli_dump(int count, char **args);
int cli_load(int count, char **args);
int cli_check(int count, char **args);
int cli_odds(int count, char **args);
int cli_verify(int count, char **args);
int cli_backup(int count, char **args);
int cli_passwd(int count, char **args);
int cli_reconcile(int count, char **args);
int cli_annotations(int count, char **args);
int cli_lib(int count, char **args);

/* Both print what they find. A trial is a start that changes nothing. */
struct settings;
bool cli_trial(struct settings *settings);
bool cli_check_save(const char *folder);

/* Both print to standard error, and return the status. */
int cli_fail(const char *format, ...) PRINTF_LIKE(1);
int cli_usage(const char *format, ...) PRINTF_LIKE(1);

/* Takes `--name VALUE` or `--name=VALUE` at args[*at], and moves *at to the value. The value is
 * NULL if it is missing. */
bool cli_option(int count, char **args, int *at, const char *name, const char **value);
/* Reads `FILE [--json]`, and returns a status. */
int cli_file_and_json(const char *command, int count, char **args, const char **path,
                      bool *as_json);
/* Reads `[WORD] [--save DIR]`, and returns a status. `needs` says what the word is, or is NULL. */
int cli_save_and_word(const char *command, const char *needs, int count, char **args,
                      const char **save, const char **word);
/* "-" is standard input. Prints why it fails. */
bool cli_read(const char *path, struct buffer *contents);
/* To standard output; returns the status. */
int cli_print(const struct buffer *text);
