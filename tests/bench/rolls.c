/* Rolls a loot table of so many entries for so long, and prints the nanoseconds of CPU per roll. */
#include "cli/master.h"
#include "core/game.h"
#include "economy/loot.h"

#include <bsd/stdlib.h>
#include <stdio.h>
#include <time.h>

enum { BATCH = 1000 };

static double cpu_nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static double time_rolls(const struct loot_table *table, double nanoseconds)
{
    struct stream dice = stream_start(&(struct seed){0}, "bench");
    double start = cpu_nanoseconds();
    int64_t rolls = 0;
    do
        for (int i = 0; i < BATCH; i++)
            rolls += loot_roll(table, &dice).quantity;
    while (cpu_nanoseconds() - start < nanoseconds);
    return (cpu_nanoseconds() - start) / (double)rolls;
}

int main(int count, char **args)
{
    size_t size = count == 3 ? (size_t)strtonum(args[1], 1, 1000000, NULL) : 0;
    long long milliseconds = count == 3 ? strtonum(args[2], 1, 600000, NULL) : 0;
    if (!size || !milliseconds) {
        fputs("usage: rolls ENTRIES MILLISECONDS\n", stderr);
        return 2;
    }
    struct settings *settings = mudlib_settings_new();
    struct clock clock = {0};
    struct world *world = server_new_world(settings, &clock, &(struct seed){0});
    game_define(world, mudlib_features);
    struct loot_entry *entries = arena_alloc(&world->game->areas.lasting, size * sizeof *entries);
    for (size_t i = 0; i < size; i++)
        entries[i] = (struct loot_entry){.id = "thing",
                                         .weight = (uint128)(1 + i % 7) * WEIGHT_UNIT,
                                         .minimum = 1,
                                         .maximum = 1};
    printf("%.1f\n",
           time_rolls(loot_new(world, "bench", entries, size, NULL), (double)milliseconds * 1e6));
    mudlib_master.unload(world);
    server_free_world(world);
    settings_free(settings);
    return 0;
}
