#include "rules/pick.h"
#include "unit.h"

static uint128 decimal(const char *digits)
{
    uint128 number = 0;
    for (; *digits; digits++)
        number = number * 10 + (uint128)(*digits - '0');
    return number;
}

TEST(the_published_vectors_hold)
{
    struct stream stream = test_stream();
    struct seed block;
    stream_block(&stream, block.bytes);
    assert_string_equal(seed_to_hex(&block).text,
                        "cc6742d9d1ac004804a35702bdcc3f1e1acd85df424e82be15ff3751c96ccda1");

    stream = test_stream();
    for (const char *face = "0223344442"; *face; face++)
        assert_int_equal(roll(&stream, 6), *face - '0');

    stream = test_stream();
    assert_int_equal(roll(&stream, 1000000000000000000), 859135091979861790);
    assert_int_equal(roll(&stream, 1000000000000000000), 507220721793883822);

    stream = test_stream();
    uint128 bound = ((uint128)1 << 127) + 1;
    assert_true(stream_below(&stream, bound) == decimal("70503179837747588008507220721793883822"));
    assert_true(stream_below(&stream, bound) == decimal("46341684679341166341288210889215324332"));
    assert_int_equal(stream.next_block, 3);
}

TEST(a_seed_is_exactly_64_hex_digits)
{
    struct seed seed = counting_seed(), read;
    struct hex hex = seed_to_hex(&seed);
    assert_true(seed_from_hex(hex.text, &read));
    assert_memory_equal(&read, &seed, sizeof seed);
    assert_false(seed_from_hex(hex.text + 2, &read));
    assert_false(seed_from_hex(arena_format(arena, "%s0", hex.text), &read));
    assert_false(seed_from_hex(arena_format(arena, "%sx", hex.text), &read));
}

TEST(between_includes_both_ends)
{
    struct stream stream = test_stream();
    for (const char *face = "0223344442"; *face; face++)
        assert_true(stream_between(&stream, -3, 2) == *face - '0' - 3);
    assert_true(stream_between(&stream, INT64_MAX, INT64_MAX) == INT64_MAX);
}

static uint128 digit_weight(const void *digits, size_t index)
{
    return (uint128)(((const char *)digits)[index] - '0');
}

TEST(a_pick_finds_the_stretch_that_the_number_lies_in)
{
    struct stream stream = test_stream();
    for (const char *index = "1333344443"; *index; index++)
        assert_int_equal(pick_weighted(&stream, 5, digit_weight, "02022"), *index - '0');
}

TEST(picking_several_stops_when_the_weights_run_out)
{
    struct stream stream = test_stream();
    uint128 weights[] = {0, 5, 0, 1};
    size_t picked[4];
    assert_int_equal(pick_several(&stream, weights, 4, picked, 4), 2);
    assert_int_equal(picked[0], 1);
    assert_int_equal(picked[1], 3);
    assert_int_equal(pick_several(&stream, weights, 4, picked, 1), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(the_published_vectors_hold),
        UNIT(a_seed_is_exactly_64_hex_digits),
        UNIT(between_includes_both_ends),
        UNIT(a_pick_finds_the_stretch_that_the_number_lies_in),
        UNIT(picking_several_stops_when_the_weights_run_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
