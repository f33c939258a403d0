/* Getting a value through an exec. It lies in a file that exists only in memory, since it may hold
 * a half-typed password, and the environment names that file's descriptor. */
#include "server/private.h"

#include "base/files.h"
#include "base/log.h"
#include "base/words.h"
#include "value/pack.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define VARIABLE "TOMBOLA_HANDOVER"

void handover_hold_signals(bool hold)
{
    static const int handled[] = {SIGTERM, SIGINT, SIGHUP, SIGUSR2};
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < COUNT_OF(handled); i++)
        sigaddset(&signals, handled[i]);
    pthread_sigmask(hold ? SIG_BLOCK : SIG_UNBLOCK, &signals, NULL);
}

struct value handover_receive(void)
{
    const char *text = getenv(VARIABLE);
    int64_t descriptor;
    if (!text || words_to_int(text, &descriptor))
        return NIL;
    unsetenv(VARIABLE);
    struct buffer bytes = {0};
    if (lseek((int)descriptor, 0, SEEK_SET) == 0)
        files_read_from((int)descriptor, SIZE_MAX, &bytes);
    close((int)descriptor);
    struct reader in = wire_reader(buffer_text(&bytes), bytes.length);
    struct value state = value_unpack(&in, VALUE_DEPTH_LIMIT);
    buffer_free(&bytes);
    return state;
}

bool handover_exec(char *const *command, struct value state, struct error *error)
{
    struct buffer bytes = {0};
    value_pack(&bytes, state);
    int descriptor = memfd_create("handover", 0);
    int problem = descriptor < 0 ? errno : files_write_to(descriptor, bytes.data, bytes.length);
    buffer_free(&bytes);
    if (problem)
        return error_set(error, "cannot hand over to the new binary: %s", strerror(problem));
    char number[16];
    snprintf(number, sizeof number, "%d", descriptor);
    setenv(VARIABLE, number, true);
    execvp(command[0], command);
    log_error("cannot run %s: %s; the old binary starts again", command[0], strerror(errno));
    execv("/proc/self/exe", command);
    return error_set(error, "cannot run the old binary either: %s", strerror(errno));
}
