/* The real mudlib and the stock areas, on a disk of the test's choosing. */
#pragma once

#include "trial.h"

/* A history made by typing commands. Its states are read from the game's memory, never from the
 * store. It is the same on every run. */
struct history *played_history(void);
/* Starts a game as a server would, and stops it again. */
bool game_boots(struct fake_disk *disk, struct error *error);
