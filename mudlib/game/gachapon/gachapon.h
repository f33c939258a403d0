/* Machines that take one token and always give one entry of their table. */
#pragma once

#include "builder/declaration.h"

#define MACHINE_CLASS "gachapon/machine"
#define STOCK_TOKEN "gachapon/token"

extern const struct feature gachapon_feature;

extern const struct declarer gachapon_declarers[];
