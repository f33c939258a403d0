/* Game days. The daemon counts them and saves when the present one ends, so a clock that is set
 * back by up to a day brings no second new day. Each player remembers the last day that they saw,
 * and catches up. */
#pragma once

#include "core/event.h"

extern const struct blueprint_class calendar_class;

extern const struct event on_new_day, on_player_new_day;
/* Begins a new day if one is due, and otherwise waits for it. */
bool calendar_check(struct tx *tx, struct call *call);
void calendar_catch_up(struct tx *tx, struct object *player);
/* For the setting: HH:MM, as seconds after midnight. */
const char *calendar_parse_time(const char *text, int64_t *seconds);
/* For the setting: an IANA name. */
const char *calendar_parse_zone(const char *text, int64_t *unused);

const char *calendar_zone(const struct tx *tx);
/* "Fri 22 Mar 2030, 20:00 CET", in the game's zone. */
const char *calendar_stamp(struct tx *tx, int64_t when);

void calendar_new_day(struct tx *tx);
int64_t calendar_day(const struct tx *tx);
int64_t calendar_seconds_left(const struct tx *tx);
