/* The marks around a command that a player may click. They are controls, which every line from a
 * client is rid of, so only the game's own text can hold a link. */
#pragma once

#include <stddef.h>

#define LINK_OPEN "\x02"
#define LINK_CLOSE "\x03"
/* A link's text is its command, unless the command comes first, with this after it. */
#define LINK_SHOWS "\x1f"

/* The command in quotes. It may stand in a format, but must never take what a player wrote. */
#define LINK(command) "'" LINK_OPEN command LINK_CLOSE "'"

/* The length of what may stand between two marks: printable ASCII, tabs and line ends. */
size_t link_marks_span(const char *text);
/* Undoes each LINK() in bytes that have a NUL after them, and returns their new length. Other
 * controls stay, since a script's string may be binary. */
size_t link_marks_drop(char *bytes, size_t length);
