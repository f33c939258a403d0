#include "text/link.h"
#include "text/markup.h"
#include "text/table.h"
#include "unit.h"

static const char *shown(struct arena *arena, const char *text, int width, bool colour)
{
    struct buffer *out = arena_buffer(arena);
    markup_render(out, text,
                  (struct screen){.width = width, .palette = colour ? PALETTE_16 : PALETTE_NONE});
    return buffer_text(out);
}

static const char *wrapped(struct arena *arena, const char *text, int width)
{
    return shown(arena, text, width, false);
}

TEST(colours_are_sent_only_when_wanted_and_never_outlast_the_text)
{
    assert_string_equal(shown(arena, YELLOW "a" RESET "b", 80, true), "\033[1;33ma\033[0mb");
    assert_string_equal(shown(arena, "%^B_BLUE%^a", 80, true), "\033[44ma\033[0m");
    assert_string_equal(shown(arena, YELLOW "a" RESET "b", 80, false), "ab");
}

TEST(what_is_no_colour_is_shown_as_typed)
{
    const char *text = "%^PINK%^ 5% %s %^red%^ %^RED %^";
    assert_string_equal(shown(arena, text, 80, true), text);
    assert_string_equal(shown(arena, "%^%%^RED%^%%^", 80, true), "%^RED%^");
    assert_string_equal(markup_strip(arena, RED "1%^%%^" RESET), "1%^");
    assert_string_equal(markup_strip(arena, ""), "");
}

TEST(controls_are_dropped_and_latin1_is_converted)
{
    assert_string_equal(wrapped(arena, "a\033[1m\r\xc2\x9b\u2028\tcaf\xe9\n", 80), "a[1m café\n");
}

TEST(lines_break_at_spaces)
{
    assert_string_equal(wrapped(arena, "one two three four\n", 7), "one two\nthree\nfour\n");
    assert_string_equal(wrapped(arena, "a  b   ccc    \n\nd", 6), "a  b\nccc\n\nd");
    assert_string_equal(wrapped(arena, RED "a  b> " RESET, 6), "a  b> ");
    assert_string_equal(wrapped(arena, "one two three", 0), "one two three");
    assert_string_equal(shown(arena, "one " RED " two", 4, true), "one\033[31m\ntwo\033[0m");
}

TEST(a_wrapped_line_keeps_its_indentation)
{
    assert_string_equal(wrapped(arena, BOLD "  one two three\nx", 9), "  one two\n  three\nx");
    assert_string_equal(wrapped(arena, RED "      ab", 8), "      ab");
    assert_string_equal(wrapped(arena, "          one two", 8), "    one\n    two");
}

TEST(a_word_wider_than_the_screen_breaks_at_a_character)
{
    assert_string_equal(wrapped(arena, "a bcdefghij k", 4), "a\nbcde\nfghi\nj k");
    assert_string_equal(wrapped(arena, "中文中文中", 5), "中文\n中文\n中");
    assert_string_equal(wrapped(arena, "中文", 1), "中\n文");
    assert_string_equal(wrapped(arena, "abe\u0301cd", 3), "abe\u0301\ncd");
    assert_int_equal(markup_width(RED "中e\u0301%^%%^" RESET), 5);
}

static const char *random_markup(struct arena *arena, struct stream *stream)
{
    static const char *const parts[] = {" ", " ",  "\n", "word", "a",   "中",
                                        "%", "%^", "^",  RED,    RESET, "%^%%^"};
    struct buffer *text = arena_buffer(arena);
    for (size_t left = roll(stream, 30); left; left--)
        buffer_add_text(text, parts[roll(stream, COUNT_OF(parts))]);
    return buffer_text(text);
}

static const char *without_spaces(struct arena *arena, const char *text)
{
    struct buffer *out = arena_buffer(arena);
    for (; *text; text++)
        if (*text != ' ' && *text != '\n')
            buffer_add_byte(out, *text);
    return buffer_text(out);
}

TEST(wrapping_loses_nothing_and_always_fits)
{
    struct stream stream = test_stream();
    for (int i = 0; i < 3000; i++) {
        const char *text = random_markup(arena, &stream);
        int width = 3 + (int)roll(&stream, 12);
        char *lines = arena_text(arena, wrapped(arena, text, width));
        assert_string_equal(without_spaces(arena, lines),
                            without_spaces(arena, markup_strip(arena, text)));
        while (lines)
            assert_in_range(markup_width(markup_escape(arena, strsep(&lines, "\n"))), 0, width);
        assert_string_equal(shown(arena, markup_escape(arena, text), 0, true), text);
    }
}

static const char *written(struct arena *arena, const struct table *table, int width)
{
    struct buffer *out = arena_buffer(arena);
    table_write(table, out, width);
    return buffer_text(out);
}

TEST(a_table_aligns_by_display_width)
{
    struct table *table = table_new(arena, "lrw", 2);
    assert_string_equal(written(arena, table, 80), "");
    table_row(table, "中文", "5", "first");
    table_row(table, RED "a" RESET, "1,000", "");
    table_row(table, "", "", "two\nlines");
    assert_string_equal(markup_strip(arena, written(arena, table, 80)), "  中文      5  first\n"
                                                                        "  a     1,000\n"
                                                                        "               two\n"
                                                                        "               lines\n");
}

TEST(the_widest_column_gives_way_and_words_break_last)
{
    struct table *table = table_new(arena, "ww", 0);
    table_row(table, "a bb cc", "ddd unbreakable");
    assert_string_equal(written(arena, table, 0), "a bb cc  ddd unbreakable\n");
    assert_string_equal(written(arena, table, 20), "a bb cc  ddd\n         unbreakable\n");
    assert_string_equal(written(arena, table, 17), "a bb  ddd\ncc    unbreakable\n");
    assert_string_equal(written(arena, table, 13), "a bb  ddd\ncc    unbreak\n      able\n");
}

TEST(a_cell_keeps_its_colour_to_itself)
{
    struct table *table = table_new(arena, "wl", 0);
    table_row(table, RED "one " BOLD "two", "x");
    table_row(table, "z", "y");
    assert_string_equal(written(arena, table, 7),
                        RED "one" RESET "   x\n" RED BOLD "two" RESET "\nz     y\n");
}

/* A code that shows nothing sends the same line the long way. A line that fits is not wrapped. */
TEST(a_plain_line_wraps_as_any_other_does)
{
    struct stream dice = test_stream();
    for (int i = 0; i < 3000; i++) {
        char line[100] = {0};
        for (size_t at = (size_t)stream_below(&dice, sizeof line); at > 0; at--)
            line[at - 1] = "  ab~x"[stream_below(&dice, 6)];
        int width = 1 + (int)stream_below(&dice, 40);
        if (strlen(line) > (size_t)width)
            assert_string_equal(wrapped(arena, line, width),
                                wrapped(arena, arena_format(arena, "%s%s", line, RESET), width));
    }
}

/* With each link as [command|text]. */
static const char *linked(struct arena *arena, const char *text, int width)
{
    struct buffer *out = arena_buffer(arena);
    markup_render(out, text, (struct screen){.width = width, .has_links = true});
    for (char *at = out->data; (at = strpbrk(at, LINK_OPEN LINK_SHOWS LINK_CLOSE));)
        *at = *at == *LINK_OPEN ? '[' : *at == *LINK_SHOWS ? '|' : ']';
    return out->data;
}

TEST(a_link_is_whole_on_each_line_and_takes_no_room)
{
    const char *text = "Type " LINK("read board") " now";
    assert_string_equal(linked(arena, text, 80), "Type '[read board|read board]' now");
    assert_string_equal(linked(arena, text, 10),
                        "Type '[read board|read]\n[read board|board]' now");
    assert_string_equal(linked(arena, "  " LINK("quests"), 6), "  '[quests|que]\n  [quests|sts]'");
    for (int width = 0; width < 25; width++)
        assert_string_equal(wrapped(arena, text, width),
                            wrapped(arena, "Type 'read board' now", width));
}

TEST(half_a_link_does_not_take_in_what_follows)
{
    assert_string_equal(linked(arena, LINK_OPEN "give all " LINK("go"), 80), "give all '[go|go]'");
    assert_string_equal(linked(arena, "give all" LINK_CLOSE LINK_OPEN "x", 80), "give allx");
}

TEST(a_link_in_a_cell_leaves_out_the_other_cells)
{
    struct table *table = table_new(arena, "wl", 0);
    table_row(table, LINK("read the board"), "theirs");
    struct buffer *out = arena_buffer(arena);
    table_write(table, out, 17);
    assert_string_equal(linked(arena, out->data, 17),
                        "'[read the board|read the]  theirs\n[read the board|board]'\n");
}

TEST(quoted_commands_are_told_from_apostrophes_and_can_be_unmarked)
{
    const char *text = "It's the boys' 'go up' ('n'), 'Ann', 'give %s', 'tell {name}', 'tis Bob's";
    char *marked = arena_text(arena, link_quoted_commands(arena, text));
    assert_string_equal(linked(arena, marked, 0),
                        "It's the boys' '[go up|go up]' ('[n|n]'), 'Ann', "
                        "'give %s', 'tell {name}', 'tis Bob's");
    assert_int_equal(link_marks_drop(marked, strlen(marked)), strlen(text));
    assert_string_equal(marked, text);
    char binary[] = "\1\2abc\3\4";
    assert_int_equal(link_marks_drop(binary, strlen(binary)), 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(colours_are_sent_only_when_wanted_and_never_outlast_the_text),
        UNIT(what_is_no_colour_is_shown_as_typed),
        UNIT(controls_are_dropped_and_latin1_is_converted),
        UNIT(lines_break_at_spaces),
        UNIT(a_wrapped_line_keeps_its_indentation),
        UNIT(a_word_wider_than_the_screen_breaks_at_a_character),
        UNIT(wrapping_loses_nothing_and_always_fits),
        UNIT(a_plain_line_wraps_as_any_other_does),
        UNIT(a_table_aligns_by_display_width),
        UNIT(the_widest_column_gives_way_and_words_break_last),
        UNIT(a_cell_keeps_its_colour_to_itself),
        UNIT(a_link_is_whole_on_each_line_and_takes_no_room),
        UNIT(half_a_link_does_not_take_in_what_follows),
        UNIT(a_link_in_a_cell_leaves_out_the_other_cells),
        UNIT(quoted_commands_are_told_from_apostrophes_and_can_be_unmarked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
