/* A restored file brings back things that have since gone elsewhere. The copy that stays is the one
 * whose holder the ledger speaks for. The ledger names only the first of like things that moved
 * together, so that is a weighing of evidence; but whatever it says, exactly one copy stays. */
#include "base/arena.h"
#include "base/words.h"
#include "books/mending.h"
#include "store/change.h"
#include "store/entry.h"
#include "store/ledger.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct holder {
    const char *name; /* as the ledger has it */
    struct mended_file *file;
    /* The last record in which the ledger has a thing come or go. A file that lacks it is old. */
    uint64_t last_move;
    struct copy *disputed;
};

struct copy {
    struct image *image;
    struct holder *holder;
    struct copy *next_alike, *next_disputed;
    /* The holder's last entry that is, or may be, of this thing: 1 if it came, -1 if it went. */
    int direction;
    uint64_t record;
};

struct census {
    struct mending *mending;
    struct arena arena;
    struct dict holders; /* by name */
    struct dict things;  /* from BLUEPRINT#IDENTITY to its copies, the last found first */
};

static struct holder *add_holder(struct census *census, struct mended_file *file)
{
    const char *path = strchr(file->name, '/') + 1;
    struct holder *holder = arena_alloc(&census->arena, sizeof *holder);
    holder->name = arena_format(&census->arena, "%.*s", (int)(strlen(path) - strlen(".o")), path);
    holder->file = file;
    dict_set(&census->holders, holder->name, holder);
    return holder;
}

static bool is_prize(const struct holder *holder)
{
    return words_start_with(holder->file->name, "prizes/");
}

static void count_things(struct census *census, struct holder *holder, struct image *thing)
{
    struct image *item;
    TAILQ_FOREACH (item, &thing->contents, sibling)
        count_things(census, holder, item);
    if (!image_identity(thing) || (!thing->parent && !is_prize(holder)))
        return;
    const char *key =
        arena_format(&census->arena, "%s#%" PRIu64, thing->blueprint, image_identity(thing));
    struct copy *copy = arena_alloc(&census->arena, sizeof *copy);
    *copy = (struct copy){thing, holder, .next_alike = dict_get(&census->things, key)};
    dict_set(&census->things, key, copy);
}

/* Gives each holder the list of their things that have other copies. False if there are none. */
static bool find_disputes(struct census *census)
{
    DICT_EACH (entry, &census->things) {
        struct copy *copy = entry->item;
        if (!copy->next_alike) {
            dict_set(&census->things, entry->key, NULL);
            continue;
        }
        for (; copy; copy = copy->next_alike) {
            copy->next_disputed = copy->holder->disputed;
            copy->holder->disputed = copy;
        }
    }
    return census->things.count > 0;
}

static bool may_concern(const struct entry *entry, const char *hash, const struct image *thing)
{
    uint64_t id = strtoull(hash + 1, NULL, 10);
    size_t length = (size_t)(hash - entry->what);
    bool is_group = entry->amount > 1 || entry->amount < -1;
    return id == thing->id || id == image_identity(thing) ||
           (is_group && strncmp(entry->what, thing->blueprint, length) == 0 &&
            !thing->blueprint[length]);
}

static void weigh_entry(struct census *census, const struct entry *entry)
{
    const char *hash = strrchr(entry->what, '#');
    struct holder *holder = hash ? dict_get(&census->holders, entry->who) : NULL;
    if (!holder)
        return;
    holder->last_move = strtoull(entry->record, NULL, 10);
    for (struct copy *copy = holder->disputed; copy; copy = copy->next_disputed) {
        if (may_concern(entry, hash, copy->image)) {
            copy->direction = entry->amount > 0 ? 1 : -1;
            copy->record = holder->last_move;
        }
    }
}

static bool read_ledger(struct census *census, struct error *error)
{
    const struct ledger *ledger = archive_ledger(census->mending->archive);
    bool fine = true;
    for (uint64_t file = ledger_oldest_file(ledger); fine && file <= ledger_newest_file(ledger);
         file++) {
        struct buffer text = {0};
        fine = disk_check(ledger_read(ledger, file, &text), "read", ledger_name(file).text, error);
        struct entry_reader reader = {.rest = text.data};
        for (struct entry entry; entry_next(&reader, &entry);)
            weigh_entry(census, &entry);
        buffer_free(&text);
    }
    return fine;
}

static bool is_up_to_date(const struct holder *holder)
{
    return holder->last_move <= holder->file->sequence;
}

static bool is_likelier(const struct copy *one, const struct copy *other)
{
    /* A prize is promised to somebody. */
    if (is_prize(one->holder) != is_prize(other->holder))
        return is_prize(one->holder);
    if (is_up_to_date(one->holder) != is_up_to_date(other->holder))
        return is_up_to_date(one->holder);
    if (one->direction != other->direction)
        return one->direction > other->direction;
    return one->record > other->record;
}

/* What is packed in it may be the only copy, so that stays with the holder. */
static void remove_copy(struct census *census, struct copy *copy, const struct copy *kept)
{
    struct mending *mending = census->mending;
    struct image *thing = copy->image;
    const char *what = arena_format(&census->arena, "%s#%" PRIu64, thing->blueprint, thing->id);
    change_note(mending->record,
                &(struct note){time(NULL), copy->holder->name, what, -1, mending->reason});
    buffer_printf(mending->report, "%s: -1 %s, a copy of what %s has\n", copy->holder->name, what,
                  kept->holder->name);
    image_free_leaving_contents(thing);
    copy->holder->file->is_changed = true;
}

static void settle(struct census *census, struct copy *copies)
{
    const struct copy *kept = copies;
    for (const struct copy *copy = copies; copy; copy = copy->next_alike)
        kept = is_likelier(copy, kept) ? copy : kept;
    for (struct copy *copy = copies; copy; copy = copy->next_alike)
        if (copy != kept && copy->image->parent)
            remove_copy(census, copy, kept);
}

/* Two objects that only share a number both stay: one without an id gets a new one as it loads. */
static void free_shared_ids(struct mending *mending, struct dict *taken, struct mended_file *file,
                            struct image *image)
{
    if (image->id && dict_get_id(taken, image->id)) {
        buffer_printf(mending->report, "%s: %s#%" PRIu64 " gets a new id\n", file->name,
                      image->blueprint, image->id);
        image->id = 0;
        file->is_changed = true;
    }
    dict_set_id(taken, image->id, image);
    struct image *child;
    TAILQ_FOREACH (child, &image->contents, sibling)
        free_shared_ids(mending, taken, file, child);
}

bool mending_remove_copies(struct mending *mending, struct error *error)
{
    struct census census = {.mending = mending};
    DICT_EACH (entry, &mending->files) {
        struct mended_file *file = entry->item;
        if (file->image)
            count_things(&census, add_holder(&census, file), file->image);
    }
    bool fine = !find_disputes(&census) || read_ledger(&census, error);
    DICT_EACH (entry, &census.things)
        settle(&census, entry->item);
    struct dict taken = {0};
    DICT_EACH (entry, &census.holders) {
        struct mended_file *file = ((struct holder *)entry->item)->file;
        free_shared_ids(mending, &taken, file, file->image);
    }
    dict_free(&taken, NULL);
    dict_free(&census.things, NULL);
    dict_free(&census.holders, NULL);
    arena_free(&census.arena);
    return fine;
}
