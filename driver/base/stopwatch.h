/* For cutting long work short. Time for which the system kept the thread waiting does not count,
 * so that a busy machine makes nothing fail. */
#pragma once

#include "base/alloc.h"

#include <stdint.h>

/* Limits are stretched by this much in a build that is so much slower. */
#if defined(UNDER_ASAN) || defined(__SANITIZE_THREAD__)
enum { SLOW_BUILD = 10 };
#else
enum { SLOW_BUILD = 1 };
#endif

/* The CPU time of the calling thread. Unlike clock_microseconds(), it costs a system call. */
int64_t stopwatch_microseconds(void);
