/* The commands that work anywhere, as a feature. Each is a file in player/ or wizard/. */
#pragma once

#include "core/event.h"
#include "core/feature.h"

extern const struct feature cmds_feature;

extern const struct event on_light;
