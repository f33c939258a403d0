/* True colour, and the nearest to it on a screen that has fewer. The shades are xterm's. */
#include "text/screen.h"

#include <stdint.h>
#include <stdlib.h>

struct rgb {
    int red, green, blue;
};

enum { DIM_COLOURS = 8, BASIC_COLOURS = 16, FIRST_GREY = 232, ALL_COLOURS = 256 };

static struct rgb rgb_of(long packed)
{
    return (struct rgb){(int)(packed >> 16), (int)(packed >> 8 & 0xff), (int)(packed & 0xff)};
}

static struct rgb shade(int index)
{
    static const long basic[BASIC_COLOURS] = {
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
        0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
    };
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    if (index < BASIC_COLOURS)
        return rgb_of(basic[index]);
    if (index >= FIRST_GREY) {
        int grey = 8 + 10 * (index - FIRST_GREY);
        return (struct rgb){grey, grey, grey};
    }
    int cell = index - BASIC_COLOURS;
    return (struct rgb){levels[cell / 36], levels[cell / 6 % 6], levels[cell % 6]};
}

static int nearest(struct rgb wanted, int first, int end)
{
    int best = first, best_distance = INT32_MAX;
    for (int i = first; i < end; i++) {
        struct rgb each = shade(i);
        int red = each.red - wanted.red, green = each.green - wanted.green,
            blue = each.blue - wanted.blue, distance = red * red + green * green + blue * blue;
        if (distance < best_distance) {
            best = i;
            best_distance = distance;
        }
    }
    return best;
}

void palette_add(struct buffer *out, const char *code, enum palette palette)
{
    bool is_background = *code == 'B';
    int base = is_background ? 40 : 30;
    struct rgb rgb = rgb_of(strtol(code + (is_background ? 3 : 1), NULL, 16));
    if (palette == PALETTE_TRUE) {
        buffer_printf(out, "\033[%d;2;%d;%d;%dm", base + 8, rgb.red, rgb.green, rgb.blue);
    } else if (palette == PALETTE_256) {
        /* Themes change the first 16, so only the rest can be relied on. */
        buffer_printf(out, "\033[%d;5;%dm", base + 8, nearest(rgb, BASIC_COLOURS, ALL_COLOURS));
    } else if (palette == PALETTE_16) {
        /* Bright is bold, which a background cannot be; and black text would not be seen. */
        int index = is_background ? nearest(rgb, 0, DIM_COLOURS) : nearest(rgb, 1, BASIC_COLOURS);
        buffer_printf(out, "\033[%s%dm", index >= DIM_COLOURS ? "1;" : "",
                      base + index % DIM_COLOURS);
    }
}
