/* Recovery. The input is parts, each led by a letter, from which a save folder is made with true
 * checksums. Looking at it must write nothing, and what is seen must outlast a start, with its
 * checkpoint, and a loss of power.
 *   L text      lines of the ledger         N         a new segment
 *   R records   a group, as it is           H records the records that are held
 *   Z bytes     unframed, in the segment    other     a change of that kind: a file, a payload */
#include "store/journal.h"
#include "../unit/fake_disk.h"
#include "base/log.h"
#include "fuzz.h"
#include "store/entry.h"
#include "store/ledger.h"
#include "store/private.h"

enum { LEDGER_FILE_BYTES = 100 };

static const char *const files[] = {"players/ann.o", "daemons/raffle.o", "draws/fete/1"};

struct folder {
    struct disk *disk;
    struct buffer segment, ledger;
    uint64_t number, sequence;
    bool is_misnumbered; /* perhaps; records out of order need not come out the same twice */
};

static void put_take(struct folder *folder, const char *name, struct buffer *bytes)
{
    int problem =
        disk_write(folder->disk, name, (struct bytes){buffer_text(bytes), bytes->length}, true);
    assert(!problem);
    buffer_free(bytes);
}

static void put_group(struct folder *folder, const char *name, struct bytes records)
{
    struct buffer file = {0};
    group_write(&file, 0, &(struct group){.records = records});
    put_take(folder, name, &file);
}

static void add_group(struct folder *folder, struct bytes records)
{
    struct group group = {folder->sequence, folder->sequence + 1, records};
    group_write(&folder->segment, folder->segment.length, &group);
    folder->sequence++;
}

static void add_change(struct folder *folder, int kind, struct reader in)
{
    struct buffer body = {0}, records = {0};
    buffer_add_byte(&body, kind);
    wire_put_text(&body, files[wire_get_fixed(&in, 1) % COUNT_OF(files)]);
    wire_put_fixed(&body, in.left, 4);
    buffer_add(&body, in.at, in.left);
    record_write(&records, folder->sequence + 1, (struct bytes){body.data, body.length});
    add_group(folder, (struct bytes){records.data, records.length});
    buffer_free(&body);
    buffer_free(&records);
}

static void add_part(struct folder *folder, struct bytes part)
{
    struct reader in = wire_reader(part.data, part.length);
    int kind = (int)wire_get_fixed(&in, 1);
    struct bytes rest = {in.at, in.left};
    folder->is_misnumbered |= kind == 'R' || kind == 'H' || kind == 'Z';
    if (kind == 'L') {
        /* A name with a control in it would be spelt otherwise in the next file's balances. */
        for (const unsigned char *at = (const unsigned char *)in.at; in.left--; at++)
            buffer_add_byte(&folder->ledger, *at >= ' ' || *at == '\t' || *at == '\n' ? *at : ' ');
        buffer_add_byte(&folder->ledger, '\n');
    } else if (kind == 'N') {
        put_take(folder, segment_name(++folder->number).text, &folder->segment);
    } else if (kind == 'R') {
        add_group(folder, rest);
    } else if (kind == 'H') {
        put_group(folder, HELD_FILE, rest);
    } else if (kind == 'Z') {
        buffer_add(&folder->segment, rest.data, rest.length);
    } else {
        add_change(folder, kind, in);
    }
}

static void fill(struct folder *folder, struct reader in)
{
    buffer_add_text(&folder->ledger, "#\n");
    while (in.left)
        add_part(folder, next_part(&in, "\n--\n"));
    put_take(folder, segment_name(++folder->number).text, &folder->segment);
    struct buffer mark = {0};
    wire_put_number(&mark, 1);
    wire_put_number(&mark, 0);
    wire_put_number(&mark, folder->ledger.length);
    put_group(folder, LEDGER_MARK, (struct bytes){mark.data, mark.length});
    put_take(folder, ledger_name(1).text, &folder->ledger);
    buffer_free(&mark);
}

static void describe(struct archive *archive, struct buffer *state)
{
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        struct loaded loaded = archive_load(archive, files[i]);
        buffer_add_int(state, loaded.status);
        if (loaded.image)
            image_pack(state, loaded.image);
        image_free(loaded.image);
    }
    struct ledger *ledger = archive_ledger(archive);
    struct buffer text = {0};
    int problem = ledger_read(ledger, ledger_newest_file(ledger), &text);
    assert(!problem);
    struct value balances = mapping_new();
    balances_read(balances, text.data);
    balances_write(state, balances, "");
    value_release(balances);
    buffer_free(&text);
}

/* With no `state` to describe, it starts as a server does. */
static bool recover(struct disk *disk, struct buffer *state)
{
    struct archive *archive = archive_new(disk);
    ledger_limit(archive_ledger(archive), LEDGER_FILE_BYTES);
    struct journal journal;
    struct error error = {0};
    bool fine = archive_recover(archive, &journal, !state, &error);
    if (fine && state)
        describe(archive, state);
    else if (fine)
        fine = journal_start_segment(&journal, &error) &&
               archive_checkpoint(archive, journal.segment, &error);
    assert(fine || *error.text);
    journal_close(&journal);
    archive_free(archive);
    return fine;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static bool is_quiet;
    is_quiet = is_quiet || log_open("/dev/null", &(struct error){0});
    /* A record can put any text in any file. A forged .o file would hand tpl unchecked bytes. */
    if (memmem(data, size, "TOMBOLA", 7) || memmem(data, size, LEDGER_FOLDER, 6))
        return 0;
    struct fake_disk *fake = fake_disk_new();
    struct folder folder = {.disk = &fake->disk};
    fill(&folder, wire_reader(data, size));
    static const char *const folders[] = {JOURNAL_FOLDER, LEDGER_FOLDER, "."};
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        folder.disk->sync_folder(folder.disk, folders[i]);

    struct buffer before = {0}, after = {0};
    size_t operations = fake->operations;
    bool is_readable = recover(folder.disk, &before);
    assert(fake->operations == operations);
    bool has_started = recover(folder.disk, NULL);
    assert(is_readable || !has_started);
    struct stream dice = stream_start(&(struct seed){0}, "power");
    fake_disk_restart(fake, LOSE_ALL, &dice);
    is_readable = recover(folder.disk, &after);
    assert(folder.is_misnumbered || (has_started && is_readable && same_bytes(&before, &after)));
    buffer_free(&before);
    buffer_free(&after);
    folder.disk->free(folder.disk);
    return 0;
}
