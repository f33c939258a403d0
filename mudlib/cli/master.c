#include "cli/master.h"

#include "base/log.h"
#include "cmds/cmds.h"
#include "combat/combat.h"
#include "dip/dip.h"
#include "gachapon/gachapon.h"
#include "harvest/harvest.h"
#include "login/login.h"
#include "prize/prize.h"
#include "quest/quest.h"
#include "raffle/raffle.h"
#include "std/feed.h"
#include "std/player.h"
#include "std/rank.h"
#include "std/room.h"
#include "std/session.h"
#include "std/speech.h"
#include "std/std.h"
#include "title/title.h"
#include "trade/trade.h"
#include "web/web.h"

#include <stdio.h>
#include <string.h>

static const struct feature *const features[] = {
    &std_feature,       &cmds_feature,     &login_feature,   &prize_feature, &raffle_feature,
    &dip_feature,       &combat_feature,   &trade_feature,   &quest_feature, &title_feature,
    &appraiser_feature, &gachapon_feature, &harvest_feature,
};

struct settings *mudlib_settings_new(void)
{
    struct settings *settings = settings_new();
    for (size_t i = 0; i < COUNT_OF(features); i++)
        if (features[i]->settings)
            settings_define(settings, features[i]->settings);
    return settings;
}

void mudlib_define(struct world *world)
{
    world->game = game_new();
    for (size_t i = 0; i < COUNT_OF(features); i++)
        features[i]->define(world);
}

bool mudlib_load(struct world *world, struct findings *findings, struct error *error)
{
    mudlib_define(world);
    return builder_load(world, settings_text(world->settings, "areas"), findings, error);
}

static void log_lines(struct buffer *lines, void (*log)(const char *format, ...) PRINTF_LIKE(1))
{
    for (char *rest = lines->data, *line; (line = strsep(&rest, "\n")) && *line;)
        log("%s", line);
}

static bool load(struct world *world, struct error *error)
{
    struct findings findings = {0};
    bool fine = mudlib_load(world, &findings, error);
    log_lines(&findings.problems, log_error);
    log_lines(&findings.warnings, log_warning);
    findings_free(&findings);
    for (size_t i = 0; fine && i < COUNT_OF(features); i++)
        fine = !features[i]->check || features[i]->check(world, error);
    return fine;
}

/* One transaction, so a start that fails has written nothing. */
static bool boot(struct world *world, struct error *error)
{
    struct tx *tx = tx_begin(world);
    for (size_t i = 0; i < COUNT_OF(features) && !tx_is_doomed(tx); i++)
        if (features[i]->boot)
            features[i]->boot(tx);
    struct outcome outcome = tx_end(tx);
    if (!outcome.committed)
        return error_set(error, "%s", outcome.reason);
    rooms_load_all(world);
    return true;
}

static void ready(struct world *world)
{
    const char *code = login_new_admin_code(world);
    if (code)
        printf("admin code: %s\n", code);
}

static void alert(struct world *world, const char *text)
{
    struct tx *tx = tx_begin(world);
    PLAYERS_EACH (player, tx)
        if (rank_of(tx, player) >= RANK_WIZARD)
            tell(tx, player, "%s", paint(tx, RED, "Warning: %s.", text));
    tx_end(tx);
}

static void stopping(struct world *world)
{
    struct tx *tx = tx_begin(world);
    DICT_EACH (entry, &world->game->sessions) {
        session_tell(tx, entry->item, "The game is shutting down. Everything is saved.");
        session_close(tx, entry->item);
    }
    tx_end(tx);
}

static void unload(struct world *world)
{
    if (!world->game)
        return;
    login_free(world->game->login);
    game_free(world->game);
}

const struct master mudlib_master = {
    .load = load,
    .boot = boot,
    .ready = ready,
    .alert = alert,
    .stopping = stopping,
    .unload = unload,
    .net = {.opened = login_opened,
            .line = login_line,
            .request = web_request,
            .subscribed = feed_subscribed,
            .status = feed_status,
            .drained = login_drained,
            .closed = login_closed},
};
