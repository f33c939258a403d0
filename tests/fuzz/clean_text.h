/* What every line must be by the time that the game sees it. */
#pragma once

#include "base/utf8.h"
#include "net/telnet.h"

#include <assert.h>
#include <string.h>

static inline void check_line(const char *line)
{
    size_t length = strlen(line);
    assert(length <= 2 * LINE_LIMIT);
    for (size_t at = 0; at < length;) {
        struct character character = utf8_read(line + at, length - at);
        assert(!character.is_latin1 && !utf8_is_control(character.code));
        at += character.length;
    }
}
