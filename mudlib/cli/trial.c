/* `serve --trial`: a start that opens no port and writes nothing. It runs the real boot, so
 * whatever would stop a start stops the trial. A server may be running on the save folder. */
#include "base/log.h"
#include "base/words.h"
#include "builder/builder.h"
#include "cli/cli.h"
#include "cli/master.h"
#include "core/game.h"
#include "operations/operations.h"
#include "store/ledger.h"
#include "store/store.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static bool check_writable(const char *save, const char *name, struct error *error)
{
    char *path = alloc_format("%s/%s", save, name);
    int problem = access(path, W_OK) == 0 || errno == ENOENT ? 0 : errno;
    free(path);
    return disk_check(problem, "write", name, error);
}

/* What a start writes to, as it recovers and makes its first checkpoint. */
static bool check_rights(const char *save, struct store *store, struct error *error)
{
    static const char *const folders[] = {".",      "journal", LEDGER_FOLDER, "daemons", "players",
                                          "prizes", "rooms",   "draws",       "history"};
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        if (!check_writable(save, folders[i], error))
            return false;
    uint64_t newest = ledger_newest_file(archive_ledger(store_archive_now(store)));
    return check_writable(save, ledger_name(newest).text, error);
}

static bool check_can_be_made(const char *save, struct error *error)
{
    char *parent = alloc_text(save);
    int problem = access(dirname(parent), W_OK | X_OK) == 0 ? 0 : errno;
    free(parent);
    return disk_check(problem, "make the save folder", save, error);
}

static bool try_boot(struct world *world, struct error *error)
{
    const char *save = settings_text(world->settings, "save");
    if (access(save, F_OK) != 0 && errno == ENOENT)
        return check_can_be_made(save, error);
    struct disk *disk = disk_open(save, DISK_SHARE, error);
    if (!disk)
        return false;
    world->store = store_open_for_trial(disk, error);
    bool fine =
        world->store && check_rights(save, world->store, error) && mudlib_master.boot(world, error);
    if (world->store)
        store_end_trial(world->store);
    world->store = NULL;
    disk->free(disk);
    return fine || error_set(error, "cannot start from %s: %s", save, error->text);
}

bool cli_trial(struct settings *settings)
{
    struct clock clock = {0};
    clock_read(&clock);
    struct seed seed = seed_new();
    struct world *world = server_new_world(settings, &clock, &seed);
    game_define(world, mudlib_features);
    struct findings findings = {0};
    struct error error;
    /* The boot logs what it mends and what it puts up with. None of that is done here, and the
     * server that asked for the trial would take it for an objection. */
    bool fine = builder_load(world, &findings, &error) && game_check(world, &error) &&
                server_check_ports(settings, &error) &&
                log_try(settings_text(settings, "log_file"), &error) &&
                log_open("/dev/null", &error) && try_boot(world, &error);
    if (!fine)
        cli_fail("%s", error.text);
    LINES_EACH (line, findings.strays.data)
        fprintf(stderr, "warning: %s\n", line);
    fputs(buffer_text(&findings.problems), stderr);
    if (fine)
        puts(TRIAL_PASSED);
    fine = fine && !findings.problems.length;
    findings_free(&findings);
    game_free_world(world);
    return fine;
}
