/* Preloaded into a server, it fails or holds up calls on a test's orders. An order is a symbolic
 * link in the folder $FAULTS, whose target is a pattern for the paths that it applies to. Reading
 * one needs no descriptor. What the test may wait for goes to standard error. */
#include <dlfcn.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

/* The function that this one stands in front of. */
#define NEXT(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))

static bool is_ordered_for(const char *order, const char *path)
{
    char link[PATH_MAX], pattern[PATH_MAX] = "";
    snprintf(link, sizeof link, "%s/%s", getenv("FAULTS"), order);
    return readlink(link, pattern, sizeof pattern - 1) > 0 && fnmatch(pattern, path, 0) == 0;
}

static bool is_ordered(const char *order, int descriptor)
{
    char link[PATH_MAX], path[PATH_MAX] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    return readlink(link, path, sizeof path - 1) > 0 && is_ordered_for(order, path);
}

static int fail(int problem)
{
    errno = problem;
    return -1;
}

static bool may_sync(int descriptor)
{
    if (is_ordered("hold-sync", descriptor))
        fputs("shim: holding a sync\n", stderr);
    while (is_ordered("hold-sync", descriptor))
        usleep(2000);
    return !is_ordered("fail-sync", descriptor);
}

int fdatasync(int fildes)
{
    return may_sync(fildes) ? NEXT(fdatasync)(fildes) : fail(EIO);
}

int fsync(int fd)
{
    return may_sync(fd) ? NEXT(fsync)(fd) : fail(EIO);
}

ssize_t write(int fd, const void *buf, size_t n)
{
    return is_ordered("fail-write", fd) ? fail(ENOSPC) : NEXT(write)(fd, buf, n);
}

int fstatat(int fd, const char *file, struct stat *buf, int flag)
{
    return is_ordered_for("fail-stat", file) ? fail(EIO) : NEXT(fstatat)(fd, file, buf, flag);
}

int accept4(int fd, __SOCKADDR_ARG addr, socklen_t *addr_len, int flags)
{
    int client = NEXT(accept4)(fd, addr, addr_len, flags);
    if (client >= 0 || errno != EMFILE)
        return client;
    fputs("shim: no descriptor for a client\n", stderr);
    return fail(EMFILE);
}
