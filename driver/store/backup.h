/* Copying a save folder, whether or not a server is running on it. */
#pragma once

#include "store/disk.h"

/* The copy is what a crash would leave: opening a store on it brings its files up to date. */
bool backup_copy(struct disk *from, struct disk *to, struct error *error);
