#include "private.h"

#include <string.h>

static size_t least_indent(const char *text)
{
    size_t least = SIZE_MAX;
    for (const char *line = text; *line; line += strcspn(line, "\n"), line += *line == '\n') {
        size_t indent = strspn(line, " \t");
        if (line[indent] && line[indent] != '\n' && indent < least)
            least = indent;
    }
    return least;
}

const char *reflow(struct arena *arena, const char *text)
{
    if (!strchr(text, '\n'))
        return text;
    size_t margin = least_indent(text);
    struct buffer *out = arena_buffer(arena);
    const char *joint = "";
    for (const char *line = text; *line; line += strcspn(line, "\n"), line += *line == '\n') {
        size_t length = strcspn(line, "\n"), indent = strspn(line, " \t");
        if (indent == length) {
            joint = out->length ? "\n\n" : "";
            continue;
        }
        bool stands_alone = indent > margin;
        buffer_add_text(out, stands_alone && *joint == ' ' ? "\n" : joint);
        while (line[length - 1] == ' ')
            length--;
        buffer_add(out, line + margin, length - margin);
        joint = stands_alone ? "\n" : " ";
    }
    return buffer_text(out);
}
