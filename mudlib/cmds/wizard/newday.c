#include "std/calendar.h"
#include "std/command.h"

static bool newday_run(struct tx *tx, const struct order *order)
{
    (void)order;
    calendar_new_day(tx);
    return true;
}

const struct command cmd_newday = {
    .name = "newday",
    .help = "Start a new day now, for everybody. The next still comes at its usual time.",
    .rank = RANK_WIZARD,
    .run = newday_run,
};
