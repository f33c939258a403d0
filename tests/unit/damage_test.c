/* Every truncation and bit flip of a .o file, a journal and the ledger's mark; and a backup
 * from a disk that cannot be read. */
#include "base/log.h"
#include "made_up.h"
#include "random_value.h"
#include "store/backup.h"
#include "store/ledger.h"

#include <sys/mman.h>
#include <unistd.h>

enum { FILED = 8, GROUPS = 4, HEADER_BYTES = 40 };

/* A killed game. Its files hold FILED records, and its one segment has an empty group and then
 * a group for each further record. */
struct sample {
    struct history *history;
    struct fake_disk *disk;
    const char *segment, *aside;
    size_t ends[GROUPS];
    int log;
};

static struct buffer *contents(struct arena *arena, struct fake_disk *disk, const char *name)
{
    struct buffer *bytes = arena_buffer(arena);
    disk->disk.read(&disk->disk, name, 0, SIZE_MAX, bytes);
    return bytes;
}

static bool holds(struct fake_disk *disk, const char *name, const char *bytes, size_t length)
{
    struct buffer found = {0};
    bool same = !disk->disk.read(&disk->disk, name, 0, SIZE_MAX, &found) &&
                found.length == length && memcmp(buffer_text(&found), bytes, length) == 0;
    buffer_free(&found);
    return same;
}

static struct sample sample_new(struct arena *arena)
{
    struct sample self = {.history = made_up_history(arena, "sample"),
                          .log = memfd_create("log", 0)};
    struct error error;
    assert_true(log_open(arena_format(arena, "/proc/self/fd/%d", self.log), &error));
    struct fake_disk *disk = disk_after(self.history, FILED);
    struct mailbox *mailbox = mailbox_new();
    struct store *store = store_open(&disk->disk, mailbox, LEDGER_FILE_BYTES, &error);
    struct names files = {0};
    disk->disk.list(&disk->disk, "journal", &files);
    assert_int_equal(files.count, 1);
    self.segment = arena_text(arena, files.items[0]);
    self.aside = arena_format(arena, "%s.torn", self.segment);
    names_free(&files);
    self.ends[0] = HEADER_BYTES;
    for (size_t i = 1; i < GROUPS; i++) {
        const struct buffer *body = &self.history->records[FILED + i - 1].body;
        store_commit(store, (struct bytes){body->data, body->length}, false);
        store_settle(store);
        self.ends[i] = contents(arena, disk, self.segment)->length;
    }
    self.disk = fake_disk_copy(disk);
    assert_true(store_close(store, &error));
    mailbox_free(mailbox);
    disk->disk.free(&disk->disk);
    return self;
}

static void sample_free(struct sample *self)
{
    self->disk->disk.free(&self->disk->disk);
    history_free(self->history);
    close(self->log);
}

static struct fake_disk *disk_with(const struct sample *self, const char *name, struct bytes bytes)
{
    struct fake_disk *disk = fake_disk_copy(self->disk);
    assert_int_equal(disk_write(&disk->disk, name, bytes, true), 0);
    fake_disk_restart(disk, LOSE_NOTHING, NULL);
    return disk;
}

static void assert_refused(const struct sample *self, const char *name, struct bytes bytes)
{
    struct fake_disk *disk = disk_with(self, name, bytes);
    struct error error;
    assert_false(disk_recover(disk, &(size_t){0}, &error));
    assert_contains(error.text, name);
    assert_contains(error.text, "is damaged");
    assert_int_equal(disk->operations, 0);
    disk->disk.free(&disk->disk);
}

/* The first `groups` come back, and whatever follows them is logged and set aside. */
static void assert_kept(const struct sample *self, struct bytes segment, size_t groups)
{
    struct fake_disk *disk = disk_with(self, self->segment, segment);
    size_t good = groups ? self->ends[groups - 1] : 0;
    struct error error;
    if (!disk_recover(disk, &(size_t){0}, &error) ||
        !files_hold(&disk->disk, self->history, FILED + (groups ? groups - 1 : 0), &error))
        fail_msg("%s", error.text);
    struct buffer logged = {0};
    assert_int_equal(files_read_from(self->log, SIZE_MAX, &logged), 0);
    assert_int_equal(strstr(buffer_text(&logged), self->aside) != NULL, good < segment.length);
    assert_int_equal(holds(disk, self->aside, segment.data + good, segment.length - good),
                     good < segment.length);
    buffer_free(&logged);
    disk->disk.free(&disk->disk);
}

static void flip(struct buffer *bytes, size_t bit)
{
    bytes->data[bit / 8] ^= 1 << bit % 8;
}

TEST(a_journal_cut_short_gives_its_whole_groups)
{
    struct sample sample = sample_new(arena);
    const struct buffer *segment = contents(arena, sample.disk, sample.segment);
    for (size_t length = 0, groups = 0; length <= segment->length; length++) {
        groups += length == sample.ends[groups];
        assert_kept(&sample, (struct bytes){segment->data, length}, groups);
    }
    print_message("a journal of %zu bytes\n", segment->length);
    sample_free(&sample);
}

TEST(a_flipped_bit_is_set_aside_in_the_last_group_and_refused_in_any_other)
{
    struct sample sample = sample_new(arena);
    struct buffer *segment = contents(arena, sample.disk, sample.segment);
    struct bytes bytes = {segment->data, segment->length};
    for (size_t bit = 0; bit < 8 * segment->length; bit++) {
        flip(segment, bit);
        if (bit / 8 < sample.ends[GROUPS - 2])
            assert_refused(&sample, sample.segment, bytes);
        else
            assert_kept(&sample, bytes, GROUPS - 1);
        flip(segment, bit);
    }
    sample_free(&sample);
}

/* It may have been confirmed and damaged since, and then it is the only copy. */
TEST(a_bad_last_group_outlasts_a_power_cut_while_it_is_set_aside)
{
    struct sample sample = sample_new(arena);
    struct buffer *segment = contents(arena, sample.disk, sample.segment);
    size_t good = sample.ends[GROUPS - 2];
    struct stream dice = test_stream();
    flip(segment, 8 * segment->length - 1);
    bool finished = false;
    for (size_t run = 0; !finished; run++) {
        struct fake_disk *disk =
            disk_with(&sample, sample.segment, (struct bytes){segment->data, segment->length});
        disk->fail_at = 1 + run / 16;
        finished = disk_recover(disk, &(size_t){0}, &(struct error){""});
        fake_disk_restart(disk, LOSE_SOME, &dice);
        assert_true(holds(disk, sample.segment, segment->data, segment->length) ||
                    holds(disk, sample.aside, segment->data + good, segment->length - good));
        disk->disk.free(&disk->disk);
    }
    sample_free(&sample);
}

TEST(a_mark_cut_short_or_with_any_bit_flipped_is_refused)
{
    struct sample sample = sample_new(arena);
    struct buffer *mark = contents(arena, sample.disk, LEDGER_MARK);
    assert_true(mark->length > HEADER_BYTES);
    for (size_t length = 0; length < mark->length; length++)
        assert_refused(&sample, LEDGER_MARK, (struct bytes){mark->data, length});
    for (size_t bit = 0; bit < 8 * mark->length; bit++) {
        flip(mark, bit);
        assert_refused(&sample, LEDGER_MARK, (struct bytes){mark->data, mark->length});
        flip(mark, bit);
    }
    print_message("a mark of %zu bytes\n", mark->length);
    sample_free(&sample);
}

TEST(a_backup_fails_at_any_error_in_reading)
{
    struct sample sample = sample_new(arena);
    bool copied = false;
    for (size_t at = 1; !copied; at++) {
        struct fake_disk *from = fake_disk_copy(sample.disk), *to = fake_disk_new();
        from->fail_at = at;
        from->recovers = from->reads_fail = true;
        copied = backup_copy(&from->disk, &to->disk, &(struct error){""});
        assert_int_equal(copied, from->operations < at);
        from->disk.free(&from->disk);
        to->disk.free(&to->disk);
    }
    sample_free(&sample);
}

static struct image *random_image(struct stream *dice, uint64_t id)
{
    struct value variables = mapping_new();
    mapping_set_take(variables, "born", random_value(dice, 2));
    return image_new_take(id, "std/thing", variables);
}

/* It reads a copy of just that size, so that a sanitizer sees any step past the end. */
static bool is_accepted(const char *bytes, size_t length)
{
    char *copy = memcpy(alloc(length ? length : 1), bytes, length);
    uint64_t sequence;
    struct error error;
    struct image *image = image_read_file((struct bytes){copy, length}, &sequence, &error);
    bool accepted = image != NULL;
    if (!accepted)
        assert_contains(error.text, "is damaged");
    image_free(image);
    free(copy);
    return accepted;
}

TEST(a_file_cut_short_or_with_any_bit_flipped_is_refused)
{
    struct stream dice = test_stream();
    struct image *image = random_image(&dice, 1), *bag = random_image(&dice, 2);
    image_add_take(bag, random_image(&dice, 3));
    image_add_take(image, bag);
    image_add_take(image, random_image(&dice, 4));
    struct buffer *file = arena_buffer(arena);
    struct error error;
    assert_true(image_write_file(file, image, 7, &error));
    image_free(image);

    for (size_t at = 0; at < file->length; at++) {
        assert_false(is_accepted(file->data, at));
        for (int bit = 0; bit < 8; bit++) {
            file->data[at] ^= 1 << bit;
            assert_false(is_accepted(file->data, file->length));
            file->data[at] ^= 1 << bit;
        }
    }
    assert_true(is_accepted(file->data, file->length));
    assert_false(is_accepted(file->data, file->length + 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(a_journal_cut_short_gives_its_whole_groups),
        UNIT(a_flipped_bit_is_set_aside_in_the_last_group_and_refused_in_any_other),
        UNIT(a_bad_last_group_outlasts_a_power_cut_while_it_is_set_aside),
        UNIT(a_mark_cut_short_or_with_any_bit_flipped_is_refused),
        UNIT(a_backup_fails_at_any_error_in_reading),
        UNIT(a_file_cut_short_or_with_any_bit_flipped_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
