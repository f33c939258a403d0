/* Preloaded into a server, it makes each sync take 20 ms longer, as on a slow disk. */
#include <sys/syscall.h>
#include <unistd.h>

enum { DELAY_US = 20000 };

int fsync(int descriptor) /* NOLINT(readability-inconsistent-declaration-parameter-name) */
{
    usleep(DELAY_US);
    return (int)syscall(SYS_fsync, descriptor);
}

int fdatasync(int descriptor) /* NOLINT(readability-inconsistent-declaration-parameter-name) */
{
    usleep(DELAY_US);
    return (int)syscall(SYS_fdatasync, descriptor);
}
