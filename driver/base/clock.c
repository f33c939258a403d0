#include "base/clock.h"

#include "base/log.h"

#include <stdlib.h>
#include <time.h>

enum { STEP_MS = 1000 };

static int64_t microseconds(clockid_t which)
{
    struct timespec now;
    clock_gettime(which, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static void note_step(struct clock *clock, int64_t seconds)
{
    int64_t before = clock_now(clock) - seconds;
    if (llabs(seconds) >= MINUTE)
        log_warning("the system's clock has stepped %s, from %s to %s",
                    seconds > 0 ? "forward" : "back", clock_stamp(before).text,
                    clock_stamp(clock_now(clock)).text);
    if (seconds >= LEAP_SECONDS) {
        clock->leap = seconds;
        clock->leapt_from = before;
    } else if (seconds <= -LEAP_SECONDS / 2) {
        clock->leap = clock->leapt_from = 0;
    }
}

bool clock_read(struct clock *clock)
{
    bool is_first = !clock->wall_ms;
    /* A pause between the two readings would look like a step, so they are then taken again. */
    int64_t system;
    do {
        system = microseconds(CLOCK_MONOTONIC) / 1000;
        clock->wall_ms = microseconds(CLOCK_REALTIME) / 1000;
    } while (llabs(microseconds(CLOCK_MONOTONIC) / 1000 - system) >= STEP_MS / 2);
    if (clock->system_ms && system > clock->system_ms)
        clock->steady_ms += system - clock->system_ms;
    clock->system_ms = system;

    int64_t offset = clock->wall_ms - clock->steady_ms;
    if (llabs(offset - clock->offset_ms) < STEP_MS)
        return false;
    if (!is_first)
        note_step(clock, (offset - clock->offset_ms) / 1000);
    clock->offset_ms = offset;
    return true;
}

int64_t clock_now(const struct clock *clock)
{
    return clock->wall_ms / 1000;
}

struct stamp clock_stamp(int64_t seconds)
{
    struct stamp stamp = {"never"};
    time_t when = (time_t)seconds;
    struct tm parts;
    if (gmtime_r(&when, &parts))
        strftime(stamp.text, sizeof stamp.text, "%Y-%m-%dT%H:%M:%SZ", &parts);
    return stamp;
}

int64_t clock_microseconds(void)
{
    return microseconds(CLOCK_MONOTONIC);
}
