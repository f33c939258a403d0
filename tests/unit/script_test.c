/* Where the sandbox meets the game's own code: the check of a write, signatures, and stored tables
 * that C changes while a script holds them. */
#include "object/variable.h"
#include "script/script.h"
#include "unit.h"
#include "value/notation.h"

static const struct variable_rule rules[] = {{"ledger", VARIABLE_GUARDED}, {0}};
static const struct blueprint_class thing = {.name = "thing", .variables = rules};

static struct var list_of(const struct script_call *call)
{
    return var_of(value_as_object(tx_world(call->tx), call->args[0]), "list");
}

static bool shift(struct script_call *call)
{
    var_remove(call->tx, list_of(call), 0);
    return true;
}

static bool push(struct script_call *call)
{
    var_insert_take(call->tx, list_of(call), 0, value_int(0));
    return true;
}

static bool overwrite(struct script_call *call)
{
    field_set_int(call->tx, list_of(call), "key", 1);
    return true;
}

static bool spoil_and_undo(struct script_call *call)
{
    struct tx_part part = tx_begin_part(call->tx);
    shift(call);
    push(call);
    push(call);
    overwrite(call);
    refuse(call->tx, "no");
    tx_end_part(call->tx, part);
    return true;
}

static const struct script_function functions[] = {
    {"shift", "object it", .run = shift},
    {"push", "object it", .run = push},
    {"overwrite", "object it", .run = overwrite},
    {"spoil_and_undo", "object it", .run = spoil_and_undo},
    {0},
};

static bool check_write(struct tx *tx, struct object *object, const char *name, struct value *value)
{
    (void)object;
    if (strcmp(name, "ledger") == 0)
        return tx_fault(tx, "%s", !value ? "inside" : value_type_name(value->type));
    if (value && value->type == VALUE_FLOAT)
        *value = value_int((int64_t)value->real);
    return true;
}

/* What the line returns, or why it fails. `it` is an object with a ledger. */
static const char *evaluate(struct arena *arena, const char *line)
{
    struct clock clock = {0};
    struct world *world = world_new(&clock, &(struct seed){0}, NULL);
    world->script = script_new(world, (struct script_limits){100000, 1 << 20});
    world->check_write = check_write;
    script_offer(world->script, functions);
    blueprint_define_class(world, &thing);
    struct tx *tx = tx_begin(world);
    struct object *it = clone_object(tx, "thing");
    field_set_int(tx, var_at(var_of(it, "ledger"), "ann"), "gold", 1);
    struct value globals = tx_hold_take(tx, mapping_new());
    mapping_set_take(globals, "it", object_value(it));
    struct buffer *out = arena_buffer(arena);
    notation_write_value(out, array_get(array_get(script_evaluate(tx, line, globals), 0), 1));
    const char *result = tx_is_doomed(tx) ? arena_text(arena, tx_reason(tx)) : buffer_text(out);
    tx_excuse_fault(tx);
    tx_end(tx);
    script_free(world->script);
    world_free(world);
    return result;
}

TEST(the_game_checks_a_write_first_and_may_change_it)
{
    assert_string_equal(evaluate(arena, "it.hp = 50.0 return it.hp"), "50");
    assert_string_equal(evaluate(arena, "it.ledger = 'x'"), "eval.lua:1: a string");
    assert_string_equal(evaluate(arena, "it.ledger = nil"), "eval.lua:1: nothing");
    assert_string_equal(evaluate(arena, "it.ledger = it.ledger"), "eval.lua:1: a mapping");
    assert_string_equal(evaluate(arena, "it.ledger.ann.gold = 2"), "eval.lua:1: inside");
    assert_string_equal(evaluate(arena, "table.insert(it.ledger, 2)"), "eval.lua:1: inside");
}

TEST(a_held_table_follows_what_the_game_does)
{
    static const char *const cases[][2] = {
        {"shift(it)", "({({({2,20,}),}),({1,10,}),})"},
        {"push(it)", "({({0,({1,10,}),({2,20,}),}),({1,10,}),})"},
        {"overwrite(it)", "({([\"key\":1,]),({1,10,}),})"},
        {"spoil_and_undo(it)", "({({({1,10,}),({2,20,}),}),({1,10,}),})"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(
            evaluate(arena, arena_format(arena,
                                         "it.list = { { 1 }, { 2 } } "
                                         "local a, b = it.list[1], it.list[2] %s "
                                         "a[2], b[2] = 10, 20 return { it.list, a }",
                                         cases[i][0])),
            cases[i][1]);
}

TEST(a_signature_is_read_into_its_parameters)
{
    struct script_signature signature =
        script_read_signature(arena, "object player, integer? times");
    assert_int_equal(signature.count, 2);
    assert_string_equal(signature.parameters[0].type, "object");
    assert_string_equal(signature.parameters[0].name, "player");
    assert_false(signature.parameters[0].is_optional);
    assert_string_equal(signature.parameters[1].type, "integer");
    assert_string_equal(signature.parameters[1].name, "times");
    assert_true(signature.parameters[1].is_optional);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(the_game_checks_a_write_first_and_may_change_it),
        UNIT(a_held_table_follows_what_the_game_does),
        UNIT(a_signature_is_read_into_its_parameters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
