#include "net/telnet.h"
#include "telnet_rig.h"

static const char *prompt(struct link *link, bool hidden)
{
    telnet_write_prompt(link->telnet, "> ", hidden, link->out);
    return answer(link, "");
}

/* The events, which must not depend on how the bytes are split. */
static const char *decoded(struct arena *arena, const char *bytes, size_t length)
{
    const char *whole = NULL;
    static const size_t steps[] = {SIZE_MAX, 1, 2, 3};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        struct link link = link_open(arena);
        const char *events = feed(&link, bytes, length, steps[i]);
        whole = whole ? whole : events;
        assert_string_equal(events, whole);
        telnet_free(link.telnet);
    }
    return whole;
}

static const char *decoded_text(struct arena *arena, const char *text)
{
    return decoded(arena, text, strlen(text));
}

TEST(each_line_ending_ends_one_line)
{
    assert_string_equal(decoded(arena, BYTES("a\r\nb\nc\r\0d\re\r\r\n\nrest")), "a|b|c|d|e|||");
}

TEST(an_erase_removes_a_whole_character)
{
    assert_string_equal(decoded_text(arena, "x\bl\nx\x7fl\n\b\bl\n"), "l|l|l|");
    assert_string_equal(decoded_text(arena, "é中\b\n😀" EC "l\né\xa9\b\n"), "é|l|é|");
    assert_string_equal(decoded_text(arena, "oops\x15l\noops" EL "l\n"), "l|l|");
}

TEST(lines_are_utf8_without_controls)
{
    assert_string_equal(decoded_text(arena, "caf\xe9 中" IAC IAC "\xc3\n"), "café 中ÿÃ|");
    assert_string_equal(decoded(arena, BYTES("a\tb\033[1m\0\a\xc2\x9b\x9b\u2028\n")), "a b[1m|");
    assert_string_equal(decoded_text(arena, "\xe2\x80\xaez\xe2\x80\xac\n"), "z|");
}

TEST(a_line_over_the_limit_is_refused_whole)
{
    const char *full = arena_format(arena, "%0*d", LINE_LIMIT, 0);
    assert_string_equal(decoded_text(arena, arena_format(arena, "%s\r\n", full)),
                        arena_format(arena, "%s|", full));
    assert_string_equal(decoded_text(arena, arena_format(arena, "%sx\r\nl\n", full)), "long|l|");
    assert_string_equal(decoded_text(arena, arena_format(arena, "%s%s\bl\n", full, full)), "long|");
}

TEST(nothing_in_a_subnegotiation_is_typed)
{
    assert_string_equal(decoded_text(arena, "l" SB GMCP "quit\r\n" IAC IAC GA "x\n" SE "ook\n"),
                        "look|");
    assert_string_equal(decoded_text(arena, SB SE "l\n"), "l|");
    const char *full = arena_format(arena, SB GMCP "%0*d", SUBNEGOTIATION_LIMIT, 0);
    assert_string_equal(decoded_text(arena, arena_format(arena, "%s" SE "l\n", full)), "l|");
    assert_string_equal(decoded_text(arena, arena_format(arena, "%s0" SE "l\n", full)), "broken");
}

TEST(the_window_width_may_hold_a_doubled_255)
{
    struct link link = link_open(arena);
    assert_int_equal(telnet_terminal(link.telnet).width, 0);
    feed(&link, BYTES(WILL NAWS SB NAWS "\1" IAC IAC "\0\x18" SE), 1);
    assert_int_equal(telnet_terminal(link.telnet).width, 511);
    feed(&link, BYTES(SB NAWS "\0\x50" SE), 1);
    assert_int_equal(telnet_terminal(link.telnet).width, 511);
    assert_string_equal(answer(&link, ""), "");
    telnet_free(link.telnet);
}

TEST(only_a_change_of_state_is_answered)
{
    struct link link = link_open(arena);
    assert_string_equal(answer(&link, WILL NAWS WILL NAWS WILL LINEMODE DO ECHO WILL SGA DO SGA),
                        DONT LINEMODE WONT ECHO DONT SGA WONT SGA);
    assert_string_equal(answer(&link, DONT ECHO WONT LINEMODE DONT SGA DONT EOR), "");
    assert_string_equal(prompt(&link, false), "> " GA);
    assert_string_equal(answer(&link, DO EOR DO EOR), WILL EOR);
    assert_string_equal(prompt(&link, false), "> " EOR_MARK);
    assert_string_equal(answer(&link, DONT EOR DONT EOR), WONT EOR);
    assert_string_equal(prompt(&link, false), "> " GA);
    telnet_free(link.telnet);
}

TEST(echo_is_held_across_hidden_prompts_and_needs_no_answer)
{
    struct link link = link_open(arena);
    assert_string_equal(prompt(&link, true), WILL ECHO "> " GA);
    assert_string_equal(answer(&link, DO ECHO "secret\r\n"), "\r\n");
    assert_string_equal(prompt(&link, true), "> " GA);
    assert_string_equal(prompt(&link, false), WONT ECHO "> " GA);
    assert_string_equal(answer(&link, "look\r\n"), "");
    assert_string_equal(prompt(&link, true), WILL ECHO "> " GA);
    /* The answer to the earlier WONT comes late, and must not uncover this password. */
    assert_string_equal(answer(&link, DONT ECHO DO ECHO), "");
    assert_string_equal(prompt(&link, false), WONT ECHO "> " GA);
    telnet_free(link.telnet);
}

TEST(text_gains_cr_and_doubles_255_but_has_no_mark)
{
    struct buffer *out = arena_buffer(arena);
    telnet_write_text(BYTES("\na" IAC "\n" IAC "z"), out);
    assert_string_equal(out->data, "\r\na" IAC IAC "\r\n" IAC IAC "z");
}

TEST(noise_decodes_the_same_however_it_is_split)
{
    static const char alphabet[] = IAC IAC IAC "\xfa\xf0\xf0\xfd\xfb\xf7\x1f\r\n\b\033a\xc3\xa9";
    struct stream stream = test_stream();
    for (int i = 0; i < 300; i++) {
        char noise[80];
        for (size_t at = 0; at < sizeof noise; at++)
            noise[at] = alphabet[roll(&stream, sizeof alphabet)];
        assert_null(strpbrk(decoded(arena, noise, sizeof noise), "\r\n\b\033" IAC));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(each_line_ending_ends_one_line),
        UNIT(an_erase_removes_a_whole_character),
        UNIT(lines_are_utf8_without_controls),
        UNIT(a_line_over_the_limit_is_refused_whole),
        UNIT(nothing_in_a_subnegotiation_is_typed),
        UNIT(the_window_width_may_hold_a_doubled_255),
        UNIT(only_a_change_of_state_is_answered),
        UNIT(echo_is_held_across_hidden_prompts_and_needs_no_answer),
        UNIT(text_gains_cr_and_doubles_255_but_has_no_mark),
        UNIT(noise_decodes_the_same_however_it_is_split),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
