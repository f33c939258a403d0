#include "std/std.h"

#include "std/calendar.h"
#include "std/config.h"
#include "std/feed.h"
#include "std/player.h"
#include "std/rank.h"
#include "std/room.h"
#include "std/thing.h"

static const struct setting settings[] = {
    {"villagename", "Hapenny", "The village's name, in the prose.", .least = 1, .most = 60,
     .is_live = true},
    {"newday_time", "00:00", "When the new day comes, as HH:MM in UTC.", .most = 5,
     .parse = calendar_parse_time, .is_live = true},
    {"linkdead_seconds", "300", "How long a body stays after its link drops.", .is_number = true,
     .most = DAY, .is_live = true},
    {"reset_seconds", "900", "How often rooms reset.", .is_number = true, .least = 1, .most = WEEK},
    {"sweep_seconds", "86400", "How long a thing may lie where it was put down.", .is_number = true,
     .least = 1, .most = 366L * DAY, .is_live = true},
    {0},
};

static void define(struct world *world)
{
    const struct blueprint_class *classes[] = {
        &thing_class,  &room_class,     &void_class,  &player_class,
        &config_class, &calendar_class, &staff_class,
    };
    for (size_t i = 0; i < COUNT_OF(classes); i++)
        blueprint_define_class(world, classes[i]);
    world->stand_in = find_blueprint(world, thing_class.name);
    feed_start(world);
}

static bool boot(struct tx *tx)
{
    game_of(tx)->started = tx_now(tx);
    return world_restore_ids(tx) && config_boot(tx) && daemon_start(tx, staff_class.name, true) &&
           calendar_boot(tx) && rooms_restore(tx);
}

const struct feature std_feature = {.settings = settings, .define = define, .boot = boot};
