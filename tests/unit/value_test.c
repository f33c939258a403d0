#include "random_value.h"
#include "value/pack.h"

TEST(an_unshared_copy_leaves_the_original_alone)
{
    struct value original = array_new_take((struct value[]){string_new("a")}, 1);
    assert_false(value_is_shared(original));
    assert_true(value_is_shared(value_retain(original)));
    value_release(original);
    struct value copy = value_unshare(original);
    assert_true(value_equal(copy, original));
    array_push_take(copy, value_int(2));
    assert_int_equal(array_count(original), 1);
    assert_int_equal(array_get(original, 1).type, VALUE_NIL);
    value_release(copy);
    value_release(original);
}

TEST(equality_is_by_type_and_bits)
{
    assert_false(value_equal(value_int(0), value_float(0.0)));
    assert_false(value_equal(value_float(-0.0), value_float(0.0)));
    assert_true(value_equal(value_float(0.5), value_float(0.5)));
}

TEST(depth_limits_saving_and_unpacking_alike)
{
    struct value value = value_int(1);
    for (int i = 0; i < VALUE_DEPTH_LIMIT; i++)
        value = array_new_take(&value, 1);
    assert_true(value_can_be_saved(value, VALUE_DEPTH_LIMIT));
    assert_false(value_can_be_saved(value, VALUE_DEPTH_LIMIT - 1));
    assert_false(value_can_be_saved((struct value){.type = VALUE_OBJECT}, 1));

    struct buffer *bytes = arena_buffer(arena);
    value_pack(bytes, value);
    struct reader in = wire_reader(bytes->data, bytes->length);
    assert_int_equal(value_unpack(&in, VALUE_DEPTH_LIMIT - 1).type, VALUE_NIL);
    assert_true(in.failed);
    value_release(value);
}

TEST(what_is_packed_unpacks_and_no_part_of_it_does)
{
    struct stream stream = test_stream();
    for (int i = 0; i < 500; i++) {
        struct value value = random_value(&stream, 3);
        struct buffer *bytes = arena_buffer(arena);
        value_pack(bytes, value);
        for (size_t length = 0; length <= bytes->length; length++) {
            struct reader in = wire_reader(bytes->data, length);
            struct value read = value_unpack(&in, 3);
            assert_int_equal(in.failed, length < bytes->length);
            assert_true(value_equal(read, in.failed ? NIL : value));
            value_release(read);
        }
        value_release(value);
    }
}

enum { KEYS = 90, EDITS = 40 };

/* A mapping as a plain list. */
struct model {
    size_t count;
    struct {
        size_t key;
        int64_t number;
    } pairs[KEYS];
};

/* 0 removes the key. */
static void model_set(struct model *model, size_t key, int64_t number)
{
    size_t at = 0;
    while (at < model->count && model->pairs[at].key != key)
        at++;
    if (number) {
        model->count += at == model->count;
        model->pairs[at].key = key;
        model->pairs[at].number = number;
    } else if (at < model->count) {
        for (model->count--; at < model->count; at++)
            model->pairs[at] = model->pairs[at + 1];
    }
}

static void assert_matches(struct arena *arena, struct value mapping, const struct model *model)
{
    int64_t by_key[KEYS] = {0};
    size_t at = 0;
    assert_int_equal(mapping_count(mapping), model->count);
    MAPPING_EACH (pair, mapping) {
        assert_string_equal(value_as_text(pair->key),
                            arena_format(arena, "%zu", model->pairs[at].key));
        by_key[model->pairs[at].key] = model->pairs[at].number;
        at++;
    }
    assert_int_equal(at, model->count);
    for (size_t key = 0; key < KEYS; key++)
        assert_int_equal(mapping_int(mapping, arena_format(arena, "%zu", key)), by_key[key]);
}

TEST(edits_are_kept_or_undone_with_their_order)
{
    struct stream stream = test_stream();
    struct value mapping = mapping_new();
    struct model model = {0};
    for (int round = 0; round < 600; round++) {
        struct model before = model;
        struct mapping_edit edits[EDITS];
        /* It swells and shrinks by turns, so that the index comes and goes. */
        size_t count = roll(&stream, EDITS), removals_in_20 = round / 40 % 2 ? 19 : 3;
        for (size_t i = 0; i < count; i++) {
            size_t key = roll(&stream, KEYS);
            int64_t number = roll(&stream, 20) < removals_in_20 ? 0 : round + 1;
            edits[i] = mapping_edit_take(mapping, arena_format(arena, "%zu", key),
                                         number ? value_int(number) : NIL);
            model_set(&model, key, number);
        }
        assert_matches(arena, mapping, &model);
        if (roll(&stream, 2)) {
            for (size_t i = 0; i < count; i++)
                mapping_keep(&edits[i]);
        } else {
            while (count)
                mapping_undo(&edits[--count]);
            model = before;
        }
        assert_matches(arena, mapping, &model);
        arena_clear(arena);
    }
    value_release(mapping);
}

TEST(any_value_is_found_as_a_key_by_its_contents)
{
    struct stream putting = test_stream(), finding = test_stream();
    struct value mapping = mapping_new();
    for (int i = 0; i < 300; i++) {
        struct value key = random_value(&putting, 2);
        mapping_put_take(mapping, key, value_retain(key));
        value_release(key);
    }
    for (int i = 0; i < 300; i++) {
        struct value key = random_value(&finding, 2);
        assert_true(value_equal(mapping_find(mapping, key), key));
        value_release(key);
    }
    value_release(mapping);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(an_unshared_copy_leaves_the_original_alone),
        UNIT(equality_is_by_type_and_bits),
        UNIT(depth_limits_saving_and_unpacking_alike),
        UNIT(what_is_packed_unpacks_and_no_part_of_it_does),
        UNIT(edits_are_kept_or_undone_with_their_order),
        UNIT(any_value_is_found_as_a_key_by_its_contents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
