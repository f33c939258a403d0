#include "text/zone.h"

#include "base/clock.h"

#include <ctype.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define FOLDER "/usr/share/zoneinfo/"
#define PREFIX "TZ=:" FOLDER

/* The C library has one zone, which it reads from the environment. Other threads may be reading
 * that too, so the entry is put there before there are any, and only its tail is ever rewritten. */
static char entry[sizeof PREFIX + ZONE_NAME_LIMIT] = PREFIX UTC;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

__attribute__((constructor)) static void claim_entry(void)
{
    putenv(entry);
    tzset();
}

struct offset {
    int64_t seconds;
    char name[16];
};

static struct offset offset_at(const char *zone, int64_t moment)
{
    struct offset offset = {0, UTC};
    if (strcmp(zone, UTC) == 0)
        return offset;
    char *loaded = entry + strlen(PREFIX);
    time_t when = moment;
    struct tm parts;
    pthread_mutex_lock(&lock);
    if (strcmp(loaded, zone) != 0) {
        snprintf(loaded, ZONE_NAME_LIMIT + 1, "%s", zone);
        tzset();
    }
    if (localtime_r(&when, &parts)) {
        offset.seconds = parts.tm_gmtoff;
        snprintf(offset.name, sizeof offset.name, "%s", parts.tm_zone);
    }
    pthread_mutex_unlock(&lock);
    return offset;
}

/* The capital keeps out "localtime" and the "right/" zones, whose leap seconds would shift UTC. */
bool zone_exists(const char *zone)
{
    if (strcmp(zone, UTC) == 0)
        return true;
    if (!isupper((unsigned char)*zone) || strlen(zone) > ZONE_NAME_LIMIT || strchr(zone, '.'))
        return false;
    char path[sizeof FOLDER + ZONE_NAME_LIMIT], magic[4];
    snprintf(path, sizeof path, FOLDER "%s", zone);
    FILE *file = fopen(path, "rbe");
    if (!file)
        return false;
    bool is_zone = fread(magic, sizeof magic, 1, file) && memcmp(magic, "TZif", sizeof magic) == 0;
    fclose(file);
    return is_zone;
}

int64_t zone_to_local(const char *zone, int64_t moment)
{
    return moment + offset_at(zone, moment).seconds;
}

/* mktime() leaves both hard cases to chance. */
int64_t zone_from_local(const char *zone, int64_t local)
{
    int64_t by_old = local - offset_at(zone, local - DAY).seconds,
            by_new = local - offset_at(zone, local + DAY).seconds;
    return zone_to_local(zone, by_old) != local && zone_to_local(zone, by_new) == local ? by_new
                                                                                        : by_old;
}

int64_t zone_next(const char *zone, int64_t after, int64_t beat, int64_t period)
{
    int64_t local = ((zone_to_local(zone, after) - beat) / period - 1) * period + beat;
    while (zone_from_local(zone, local) <= after)
        local += period;
    return zone_from_local(zone, local);
}

const char *zone_stamp(struct arena *arena, const char *zone, int64_t moment)
{
    struct offset offset = offset_at(zone, moment);
    time_t local = moment + offset.seconds;
    struct tm parts;
    char day[8], rest[40];
    if (!gmtime_r(&local, &parts) || !strftime(day, sizeof day, "%a", &parts) ||
        !strftime(rest, sizeof rest, "%b %Y, %H:%M", &parts))
        return "a time beyond the calendar";
    return arena_format(arena, "%s %d %s %s", day, parts.tm_mday, rest, offset.name);
}
