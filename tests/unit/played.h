/* The real mudlib, on a disk of the test's choosing. */
#pragma once

#include "trial.h"

enum { MERLIN, ANN, BOB, PLAYERS };

/* Without a line, the seconds pass. A step with neither ends the script. */
struct step {
    size_t who;
    const char *line;
    int64_t seconds;
    bool saves_nothing;
};

struct play {
    const char *areas;
    const struct step *script;
};

/* A history made by typing commands. Its states are read from the game's memory, never from the
 * store. It is the same on every run. */
struct history *played_history(const struct play *play);
/* Starts a game as a server would, and stops it again. */
bool game_boots(const char *areas, struct fake_disk *disk, struct error *error);
