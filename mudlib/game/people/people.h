/* People: monsters and things that wander, chat, reply, guard and follow. */
#pragma once

#include "core/feature.h"

extern const struct feature people_feature;
