#include "core/calendar.h"

#include "base/log.h"
#include "core/config.h"
#include "core/deadline.h"
#include "core/player.h"
#include "task/timers.h"
#include "text/zone.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const struct event on_new_day = {"on_new_day", "", HEARD_BY_DAEMONS,
                                 .help = "A new day has begun."};
const struct event on_player_new_day = {
    "on_player_new_day", "object player", HEARD_BY_DAEMONS,
    .help = "A player meets a new day: as it begins, or at their next login."};

const char *calendar_parse_time(const char *text, int64_t *seconds)
{
    char *end;
    long hours = strtol(text, &end, 10), minutes = 0;
    if (*end == ':' && strlen(end) == 3 && isdigit((unsigned char)end[1]))
        minutes = strtol(end + 1, &end, 10);
    if (!isdigit((unsigned char)*text) || *end || hours > 23 || minutes > 59)
        return "a time of day, such as 00:00 or 06:30";
    *seconds = hours * HOUR + minutes * MINUTE;
    return NULL;
}

const char *calendar_parse_zone(const char *text, int64_t *unused)
{
    *unused = 0;
    return zone_exists(text)
               ? NULL
               : "a time zone in the system's tzdata, with its capitals, such as UTC, "
                 "Europe/Paris or America/New_York";
}

const char *calendar_zone(const struct tx *tx)
{
    return config_text(tx, "timezone");
}

const char *calendar_stamp(struct tx *tx, int64_t when)
{
    return zone_stamp(tx_arena(tx), calendar_zone(tx), when);
}

/* As the daemon saves it. */
static const char *zone_unless_utc(const struct tx *tx)
{
    return strcmp(calendar_zone(tx), UTC) == 0 ? "" : calendar_zone(tx);
}

static void end_day_after(struct tx *tx, struct object *daemon, int64_t moment)
{
    int64_t offset = config_int(tx, "newday_time");
    int64_t ends = zone_next(calendar_zone(tx), moment, offset, DAY);
    const char *zone = zone_unless_utc(tx);
    object_set_take(tx, daemon, "timezone", *zone ? string_new(zone) : NIL);
    object_set_int(tx, daemon, "newday_time", offset);
    object_set_int(tx, daemon, "ends", ends);
    call_out_at(tx, daemon, "check_day", ends, NIL);
}

void calendar_catch_up(struct tx *tx, struct object *player)
{
    int64_t day = calendar_day(tx);
    if (object_int(player, "day") == day)
        return;
    object_set_int(tx, player, "day", day);
    event_raise_for(tx, &on_player_new_day, NULL, player);
}

void calendar_new_day(struct tx *tx)
{
    struct object *daemon = daemon_of(tx, calendar_class.name);
    object_set_int(tx, daemon, "day", object_int(daemon, "day") + 1);
    object_set_int(tx, daemon, "began", tx_now(tx));
    object_set_take(tx, daemon, "former_ends", NIL);
    end_day_after(tx, daemon, tx_now(tx));
    event_raise(tx, &on_new_day, NULL, NO_ARGUMENTS);
    PLAYERS_EACH (player, tx)
        calendar_catch_up(tx, player);
}

int64_t calendar_day(const struct tx *tx)
{
    const struct object *daemon = daemon_of(tx, calendar_class.name);
    return daemon ? object_int(daemon, "day") : 0;
}

int64_t calendar_seconds_left(const struct tx *tx)
{
    return object_int(daemon_of(tx, calendar_class.name), "ends") - tx_now(tx);
}

static void move_end(struct tx *tx, struct object *daemon, int64_t ends, const char *why)
{
    log_warning("%s: the next new day now comes at %s, not at %s", why, clock_stamp(ends).text,
                clock_stamp(object_int(daemon, "ends")).text);
    object_set_int(tx, daemon, "began", tx_now(tx));
    object_set_int(tx, daemon, "ends", ends);
}

/* Nothing tells whether the clock was wrong when the day began or is wrong now. So the end that is
 * given up is kept, and comes back if the clock does. */
static void follow_clock(struct tx *tx, struct object *daemon)
{
    int64_t now = tx_now(tx), ends = object_int(daemon, "ends"),
            former = object_int(daemon, "former_ends");
    if (former > 0 && now >= former - DAY) {
        object_set_take(tx, daemon, "former_ends", NIL);
        move_end(tx, daemon, former, "the clock has come forward again");
    } else if (ends > now + 2L * DAY) {
        object_set_int(tx, daemon, "former_ends", ends);
        move_end(tx, daemon, rhythm_next(now, ends, DAY), "the clock has gone back");
    }
}

bool calendar_check(struct tx *tx, struct call *call)
{
    (void)call;
    struct object *daemon = daemon_of(tx, calendar_class.name);
    follow_clock(tx, daemon);
    if (calendar_seconds_left(tx) <= 0)
        calendar_new_day(tx);
    else if (object_int(daemon, "newday_time") != config_int(tx, "newday_time") ||
             strcmp(object_text(daemon, "timezone"), zone_unless_utc(tx)) != 0)
        end_day_after(tx, daemon, greatest(tx_now(tx), object_int(daemon, "began")));
    else
        call_out_at(tx, daemon, "check_day", object_int(daemon, "ends"), NIL);
    return true;
}

static const struct function functions[] = {{"check_day", calendar_check}, {0}};

const struct blueprint_class calendar_class = {
    .name = "daemons/calendar", .functions = functions, .variables = all_guarded};
