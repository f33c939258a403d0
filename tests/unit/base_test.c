#include "base/clock.h"
#include "base/dict.h"
#include "base/error.h"
#include "base/rate.h"
#include "base/wire.h"
#include "unit.h"

#include <stdalign.h>

TEST(a_buffer_is_always_text)
{
    struct buffer *buffer = arena_buffer(arena);
    assert_string_equal(buffer_text(buffer), "");
    buffer_add_text(buffer, "ab");
    buffer_printf(buffer, "%0500d", 7);
    buffer_add_byte(buffer, 'z');
    assert_int_equal(strlen(buffer_text(buffer)), 503);
    buffer_drop_front(buffer, 500);
    assert_string_equal(buffer_text(buffer), "07z");
    buffer_cut(buffer, 1);
    assert_string_equal(buffer_text(buffer), "0");
}

TEST(an_arena_gives_zeroed_aligned_memory_after_reuse)
{
    for (size_t size = 1; size < 200000; size *= 3) {
        char *bytes = arena_alloc(arena, size);
        assert_int_equal((uintptr_t)bytes % alignof(max_align_t), 0);
        assert_true(bytes[0] == 0 && bytes[size - 1] == 0);
        memset(bytes, 1, size);
        arena_clear(arena);
    }
    assert_int_equal(strlen(arena_format(arena, "%0256d", 1)), 256);
    assert_string_equal(arena_copy(arena, "abc", 2), "ab");
}

TEST(an_error_may_quote_itself)
{
    struct error error;
    assert_false(error_set(&error, "inner"));
    error_set(&error, "outer: %s", error.text);
    assert_string_equal(error.text, "outer: inner");
}

TEST(arithmetic_refuses_to_wrap)
{
    int64_t result;
    assert_true(checked_add(INT64_MAX - 1, 1, &result) && result == INT64_MAX);
    assert_false(checked_add(INT64_MAX, 1, &result));
    assert_false(checked_multiply(INT64_MIN, -1, &result));
}

TEST(a_dict_keeps_its_order_through_removals)
{
    struct dict dict = {0};
    int items[100];
    for (int i = 0; i < 100; i++)
        dict_set(&dict, arena_format(arena, "%d", i), &items[i]);
    DICT_EACH (entry, &dict)
        if (((int *)entry->item - items) % 2)
            dict_set(&dict, entry->key, NULL);
    const int *expected = items;
    DICT_EACH (entry, &dict) {
        assert_ptr_equal(entry->item, expected);
        assert_ptr_equal(dict_get(&dict, entry->key), expected);
        expected += 2;
    }
    assert_int_equal(dict.count, 50);
    assert_null(dict_get(&dict, "1"));
    dict_set_id(&dict, 0, items);
    assert_ptr_equal(dict_get_id(&dict, 0), items);
    assert_null(dict_get_id(&dict, 1));
    dict_free(&dict, NULL);
}

TEST(a_bucket_allows_a_burst_and_then_its_rate)
{
    struct rate rate = {.burst = 3, .count = 10, .period_ms = 1000};
    struct bucket bucket = {0};
    for (int i = 0; i < 3; i++) {
        assert_int_equal(bucket_wait_ms(&bucket, rate, 5000), 0);
        bucket_take(&bucket, rate, 5000);
    }
    assert_int_equal(bucket_wait_ms(&bucket, rate, 5000), 100);
    assert_int_equal(bucket_wait_ms(&bucket, rate, 5100), 0);
    assert_int_equal(bucket_wait_ms(&bucket, (struct rate){0}, 5000), 0);
}

TEST(a_throttle_forgets_keys_that_have_recovered)
{
    struct rate rate = {.burst = 1, .count = 1, .period_ms = 10};
    struct throttle throttle = {0};
    for (int now = 0; now < 1000; now++)
        throttle_take(&throttle, arena_format(arena, "%d", now), rate, now);
    assert_in_range(throttle.buckets.count, 10, 100);
    assert_int_equal(throttle_wait_ms(&throttle, "995", rate, 999), 6);
    assert_int_equal(throttle_wait_ms(&throttle, "other", rate, 999), 0);
    throttle_free(&throttle);
}

TEST(the_wire_form_is_fixed_and_a_short_read_fails)
{
    struct buffer *out = arena_buffer(arena);
    wire_put_fixed(out, 0x0102, 3);
    wire_put_number(out, 300);
    wire_put_text(out, "hi");
    assert_memory_equal(out->data, "\2\1\0\xac\2\3hi", 9);
    wire_put_number(out, UINT64_MAX);
    for (size_t length = 0; length <= out->length; length++) {
        struct reader in = wire_reader(out->data, length);
        bool same = wire_get_fixed(&in, 3) == 0x0102 && wire_get_number(&in) == 300 &&
                    strcmp(wire_get_text(&in), "hi") == 0 && wire_get_number(&in) == UINT64_MAX;
        assert_int_equal(same, length == out->length);
        assert_int_equal(in.failed, !same);
    }
}

TEST(stamps_are_utc)
{
    assert_string_equal(clock_stamp(951782400 + HOUR).text, "2000-02-29T01:00:00Z");
    assert_string_equal(clock_stamp(INT64_MAX).text, "never");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(a_buffer_is_always_text),
        UNIT(an_arena_gives_zeroed_aligned_memory_after_reuse),
        UNIT(an_error_may_quote_itself),
        UNIT(arithmetic_refuses_to_wrap),
        UNIT(a_dict_keeps_its_order_through_removals),
        UNIT(a_bucket_allows_a_burst_and_then_its_rate),
        UNIT(a_throttle_forgets_keys_that_have_recovered),
        UNIT(the_wire_form_is_fixed_and_a_short_read_fails),
        UNIT(stamps_are_utc),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
