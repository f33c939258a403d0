/* Game text is UTF-8 with LPC colour codes such as %^RED%^, in which %^%%^ stands for a plain %^.
 * Any colour can be had as %^#ff8800%^, or for the background %^B_#ff8800%^.
 * LINK("look") is a command that can be clicked. This module turns it into what one screen shows.
 */
#pragma once

#include "base/link_marks.h"
#include "text/screen.h"

#define BOLD "%^BOLD%^"
#define RED "%^RED%^"
#define GREEN "%^GREEN%^"
#define YELLOW "%^YELLOW%^"
#define MAGENTA "%^MAGENTA%^"
#define CYAN "%^CYAN%^"
#define RESET "%^RESET%^"

/* Wraps at spaces by display columns, and a wrapped line keeps its indentation. The result is in
 * the screen's encoding, its only controls are LF and our own colours, and no colour outlasts it.
 * A screen that has links is sent their marks too: whole on each line, with the command named. */
void markup_render(struct buffer *out, const char *text, struct screen screen);
/* The same, and a line end unless it has one. */
void markup_render_line(struct buffer *out, const char *text, struct screen screen);
/* The display columns of one line. */
int markup_width(const char *text);
/* Markup that shows exactly this text. */
char *markup_escape(struct arena *arena, const char *text);
/* The text without its colours and links, and with %^%%^ undone. */
char *markup_strip(struct arena *arena, const char *markup);
