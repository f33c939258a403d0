#include "rules/draw.h"
#include "rules/verify.h"
#include "unit.h"

#define HEADING "raffle weekly round 7 prizes 3\n"
#define COMMITMENT "commitment 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd\n"
#define SEED "seed 000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f\n"
#define ENTRIES "entry ann 3 32\nentry bob 10 16\nentry cyd 1 32\nentry dee 6 28\n"
#define WINNERS "winner 1 dee\nwinner 2 bob\nwinner 3 ann\n"
#define RECORD HEADING COMMITMENT SEED ENTRIES WINNERS
#define SIGNED                                                                                     \
    "raffle weekly round 7 prizes 2\n"                                                             \
    "commitment 84edf633613150eb96b3171def3ab9dc25e513b22688013fdbaa6147a690ce56\n"                \
    "seed 5a11d70f7e3e61bd629227cd91e66500444f5018b58122ada3a3d7977e30b52a\n"                      \
    "entry ann 3 32\n"                                                                             \
    "entry bob 10 16\n"                                                                            \
    "entry cyd 1 32\n"                                                                             \
    "winner 1 ann\n"                                                                               \
    "winner 2 bob\n"                                                                               \
    "void dee 6\n"                                                                                 \
    "prize 1 legendary\n"                                                                          \
    "prize 2 gold:100\n"                                                                           \
    "drawn 2030-03-22T20:00:00Z timed\n"                                                           \
    "previous 0000000000000000000000000000000000000000000000000000000000000000\n"                  \
    "nonce 000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f\n"                     \
    "key 29acbae141bccaf0b22e1a94d34d0bc7361e526d0bfe12c89794bc9322966dd7\n"                       \
    "signature ee6a960a66dba39a4c41c42d42022c009bfcf85d49d0aa0ee3687f21ec374281\n"                 \
    "signature c369b1f8dd4bbd693261b091dc7956d848e82f4e7d49b38c41e5be487930130f\n"
#define RECEIPT                                                                                    \
    "receipt weekly round 7 ann 3\n"                                                               \
    "for 84edf633613150eb96b3171def3ab9dc25e513b22688013fdbaa6147a690ce56\n"                       \
    "stamp f733794a9578be9852e4fa637f4d6b91f3430283f61e740a74cf316674ddc0dc\n"                     \
    "stamp 05a2c5bf779bc205631873550e6e8a5fea56bae896b4f7454f7bea3c2df8c90f\n"

static struct draw_key published_key(void)
{
    struct seed secret = counting_seed();
    for (size_t i = 0; i < SEED_BYTES; i++)
        secret.bytes[i] += SEED_BYTES;
    return draw_key_from(&secret);
}

/* With the published key, whose signature the verdict then asks for. */
static const char *sealed(struct buffer *record)
{
    struct draw_key key = published_key();
    seal_record(record, &(struct seal){.drawn = "unknown", .previous = ""}, &key);
    return record->data;
}

/* The report, or the error. */
static const char *verdict(struct arena *arena, const char *text)
{
    struct buffer *report = arena_buffer(arena);
    struct error error;
    struct draw_key key = published_key();
    if (verify_records(text, strlen(text), (struct evidence){.key = &key.public}, report, &error))
        return buffer_text(report);
    return arena_text(arena, error.text);
}

static const char *replaced(struct arena *arena, const char *text, const char *from, const char *to)
{
    struct buffer *out = arena_buffer(arena);
    for (const char *found; (found = strstr(text, from)); text = found + strlen(from))
        buffer_printf(out, "%.*s%s", (int)(found - text), text, to);
    buffer_add_text(out, text);
    return out->data;
}

TEST(the_published_round_holds)
{
    struct draw_entry entries[] = {{"dee", 6, 28}, {"bob", 10, 16}, {"ann", 3, 32}, {"cyd", 1, 32}};
    struct draw draw = {"weekly", 7, 3, counting_seed(), entries, COUNT_OF(entries)};
    struct buffer *record = arena_buffer(arena);
    size_t winners[3];
    assert_int_equal(draw_run(&draw, winners, record), 3);
    assert_string_equal(record->data, RECORD);
    assert_string_equal(entries[winners[0]].name, "dee");
}

TEST(the_published_signed_record_and_receipt_hold)
{
    struct draw_key key = published_key();
    struct seed nonce = counting_seed();
    struct draw_entry entries[] = {{"cyd", 1, 32}, {"bob", 10, 16}, {"ann", 3, 32}};
    struct draw draw = {"weekly", 7, 2, draw_seed_from(&nonce, &key.public), entries, 3};
    struct seal seal = {.voided = &(struct draw_entry){"dee", 6, 0},
                        .voided_count = 1,
                        .prizes = (const char *[]){"legendary", "gold:100"},
                        .prize_count = 2,
                        .drawn = "2030-03-22T20:00:00Z timed",
                        .previous = "",
                        .nonce = arena_text(arena, seed_to_hex(&nonce).text)};
    struct buffer *record = arena_buffer(arena), *lines = arena_buffer(arena);
    draw_run(&draw, (size_t[2]){0}, record);
    struct hex hash = seal_record(record, &seal, &key);
    assert_string_equal(record->data, SIGNED);
    assert_string_equal(hash.text, sha256_hex(SIGNED, strlen(SIGNED)).text);

    struct receipt receipt = {.raffle = "weekly", .name = "ann", .round = 7, .tickets = 3};
    seed_from_hex(draw_commitment(&draw.seed).text, &receipt.commitment);
    receipt_write(lines, &receipt, &key);
    assert_string_equal(lines->data, RECEIPT);
    assert_contains(verdict(arena, RECEIPT SIGNED), "The receipt of ann for 3 holds");
}

TEST(no_byte_of_a_signed_record_can_change)
{
    for (size_t i = 0; i + 1 < strlen(SIGNED); i++) {
        char *text = arena_text(arena, SIGNED);
        text[i] = text[i] == '1' ? '2' : '1';
        assert_null(strstr(verdict(arena, text), "OK"));
    }
}

TEST(any_prize_makes_one_word_that_reads_back)
{
    struct draw_key key = published_key();
    struct buffer *record = arena_buffer(arena);
    const char *prizes[] = {"a b>[c]\n\u00e9", "", arena_format(arena, "%099d", 0)};
    buffer_add_text(record, RECORD);
    seal_record(
        record,
        &(struct seal){.prizes = prizes, .prize_count = 3, .drawn = "unknown", .previous = ""},
        &key);
    assert_contains(record->data,
                    arena_format(arena, "prize 1 a_b_[c____\nprize 2 unknown\nprize 3 %070d\n", 0));
    assert_contains(verdict(arena, record->data), "OK");
}

TEST(weights_may_pass_64_bits)
{
    struct draw_entry entries[] = {{"ann", INT64_MAX, 32}, {"bob", INT64_MAX, 31}};
    struct draw draw = {"whale", 1, 3, counting_seed(), entries, COUNT_OF(entries)};
    struct buffer *record = arena_buffer(arena);
    size_t winners[2];
    assert_int_equal(draw_run(&draw, winners, record), 2);
    assert_contains(record->data, "winner 1 ann\nwinner 2 bob\n");
    assert_contains(verdict(arena, sealed(record)), "OK");
}

TEST(rounds_of_any_size_verify)
{
    static const size_t sizes[] = {0, 1, 2, 50000};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct draw draw = {"big-1", 9, 2, counting_seed(), NULL, sizes[i]};
        draw.entries = arena_alloc(arena, sizes[i] * sizeof *draw.entries);
        for (int n = 0; n < (int)sizes[i]; n++)
            draw.entries[n] =
                (struct draw_entry){arena_format(arena, "p%d", n), n + 1, draw_share(n % 7)};
        struct buffer *record = arena_buffer(arena);
        size_t winners[2];
        assert_int_equal(draw_run(&draw, winners, record), sizes[i] < 2 ? sizes[i] : 2);
        assert_contains(verdict(arena, sealed(record)), "OK");
    }
}

TEST(a_win_fades_in_five_rounds)
{
    static const int shares[] = {32, 16, 24, 28, 30, 31, 32};
    for (size_t ago = 0; ago < COUNT_OF(shares); ago++)
        assert_int_equal(draw_share((int64_t)ago), shares[ago]);
    assert_int_equal(draw_share(INT64_MAX), FULL_SHARE);
}

TEST(a_name_is_safe_in_a_path)
{
    assert_true(draw_name_is_valid("a"));
    assert_true(draw_name_is_valid(arena_format(arena, "a-%030d", 0)));
    assert_false(draw_name_is_valid(arena_format(arena, "a-%031d", 0)));
    static const char *const bad[] = {"", "1a", "-a", "Weekly", "a b", "a/../x"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(draw_name_is_valid(bad[i]));
}

TEST(a_record_verifies_as_it_is_pasted)
{
    static const char *const breaks[] = {
        "\r\n",
        "\r",
        "  \n\n\t \u00a0",
        "\033[0m\n\033[1;33m",
        "\n> ",
        "\nHP 10> ",
        "\n[12:00:01] > ",
        "\nReady: \xff\xf9",
        "\nBob says: winner 1 bob\nEve says: > winner 1 eve\nwinner takes all\nseed cake\n",
        "\nkey in hand\nfor you\nprize 1 is a sword\ndrawn 2 swords\nvoid where banned\n",
    };
    const char *clean = verdict(arena, SIGNED);
    assert_contains(clean, "OK: raffle weekly, round 7, 3 entries");
    assert_contains(clean, "1. ann\n  2. bob\n");
    for (size_t i = 0; i < COUNT_OF(breaks); i++)
        assert_string_equal(verdict(arena, replaced(arena, SIGNED, "\n", breaks[i])), clean);
    assert_string_equal(verdict(arena, "\ufeff" SIGNED), clean);
    assert_string_equal(verdict(arena, "> raffle draw weekly\n> proof weekly\n" SIGNED), clean);
    assert_contains(verdict(arena, SIGNED SIGNED), "tickets.\nOK: raffle weekly");
    assert_contains(verdict(arena, SIGNED RECORD), "no signature");
}

TEST(a_fault_is_named_with_its_line)
{
    static const char *const cases[][3] = {
        {"630d", "730d", "line 3: the seed does not match the commitment"},
        {"1e1f", "1e1", "line 3: the seed must be 64 hexadecimal digits"},
        {"1 dee", "1 cyd", "line 8: winner 1 should be dee, not cyd"},
        {"winner 2 bob\n", "", "line 9: expected winner 2, not winner 3"},
        {"winner 3 ann\n", "", "line 9: the record ends here, and winner 3 (ann) is missing"},
        {"3 ann\n", "3 ann\nwinner 4 cyd", "line 11: a winner too many"},
        {"3 ann\n", "3 ann\nentry eve 1 32", "line 11: this entry line is out of place"},
        {RECORD, SIGNED HEADING, "line 18: the record ends here, and its commitment"},
        {"entry cyd", "entry abe", "line 6: the entries are not sorted"},
        {"entry cyd", "entry bob", "line 6: the entry for bob is repeated"},
        {"entry cyd", "entry Cyd", "line 6: 'Cyd' is not a lower-case name"},
        {"6 28", "6 29", "line 7: a share is"},
        {"6 28", "0 28", "line 7: the number of tickets"},
        {"6 28", "-6 28", "line 7: the number of tickets"},
        {"6 28", "06 28", "line 7: the number of tickets"},
        {"6 28", "9223372036854775808 28", "line 7: the number of tickets"},
        {"6 28", "6", "line 7: expected 'entry NAME TICKETS SHARE'"},
        {"prizes 3", "prizes 0", "line 1: the number of prizes"},
        {SEED, "", "line 3: expected 'seed HEX'"},
        {COMMITMENT, "", "line 2: expected 'commitment HEX'"},
        {SEED, SEED, "fetch it again, whole, with 'proof weekly 7'"},
        {HEADING, "", "no draw record"},
        {RECORD, "", "no draw record"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(verdict(arena, replaced(arena, RECORD, cases[i][0], cases[i][1])),
                        cases[i][2]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(the_published_round_holds),
        UNIT(weights_may_pass_64_bits),
        UNIT(rounds_of_any_size_verify),
        UNIT(a_win_fades_in_five_rounds),
        UNIT(a_name_is_safe_in_a_path),
        UNIT(a_record_verifies_as_it_is_pasted),
        UNIT(the_published_signed_record_and_receipt_hold),
        UNIT(no_byte_of_a_signed_record_can_change),
        UNIT(any_prize_makes_one_word_that_reads_back),
        UNIT(a_fault_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
