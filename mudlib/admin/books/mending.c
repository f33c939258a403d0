#include "books/mending.h"

#include "economy/account.h"
#include "object/world.h"
#include "raffle/raffle.h"
#include "store/change.h"
#include "value/mapping.h"

#include <inttypes.h>
#include <stdlib.h>

static bool load_file(struct mending *mending, const char *name, struct error *error)
{
    struct loaded loaded = archive_load(mending->archive, name);
    bool is_misfit = loaded.is_misfit;
    if (is_misfit) {
        size_t skipped;
        loaded = archive_salvage(mending->archive, name, &skipped);
        buffer_printf(mending->report,
                      "%s: %s; changes in the journal that do not fit it, and are dropped: %zu\n",
                      name, loaded.image ? "restored" : "removed", skipped);
    }
    if (loaded.status == LOAD_DAMAGED)
        return error_set(error, "%s; restore it first", loaded.error.text);
    struct mended_file *file = alloc(sizeof *file);
    *file = (struct mended_file){alloc_text(name), loaded.image, loaded.sequence, is_misfit};
    dict_set(&mending->files, name, file);
    return true;
}

/* Only those that a round or a claim names: a file that nobody can claim holds nothing. */
static bool load_booked_prizes(struct mending *mending, struct error *error)
{
    struct loaded daemon = archive_load(mending->archive, RAFFLE_FILE);
    struct value files = mapping_new();
    bool is_sound = daemon.image && raffle_audit(daemon.image->variables, files, &daemon.error),
         fine = true;
    MAPPING_EACH (pair, is_sound ? files : NIL) {
        struct loaded prize = archive_load(mending->archive, value_as_text(pair->key));
        if (fine && prize.image && mapping_int(prize.image->variables, PRIZE_IS_BOOKED))
            fine = load_file(mending, value_as_text(pair->key), error);
        image_free(prize.image);
    }
    value_release(files);
    image_free(daemon.image);
    return fine;
}

bool mending_load(struct mending *mending, struct error *error)
{
    struct names names = {0};
    bool fine = load_file(mending, ACCOUNTS_FILE, error) && load_booked_prizes(mending, error) &&
                archive_list(mending->archive, "players", &names, error) &&
                archive_list(mending->archive, "rooms", &names, error);
    for (size_t i = 0; fine && i < names.count; i++)
        fine = load_file(mending, names.items[i], error);
    names_free(&names);
    return fine;
}

/* The game never uses an id in the upper half. */
static uint64_t highest_id(const struct image *image, uint64_t highest)
{
    if (image->id > highest && image->id < INT64_MAX / 2)
        highest = image->id;
    const struct image *child;
    TAILQ_FOREACH (child, &image->contents, sibling)
        highest = highest_id(child, highest);
    return highest;
}

void mending_reserve_ids(struct mending *mending)
{
    uint64_t highest = 0;
    DICT_EACH (entry, &mending->files) {
        const struct mended_file *file = entry->item;
        highest = file->image ? highest_id(file->image, highest) : highest;
    }
    struct loaded reserve = archive_load(mending->archive, ID_KEEPER ".o");
    if (reserve.status == LOAD_MISSING)
        reserve.image = image_new_take(0, ID_KEEPER, mapping_new());
    if (reserve.image && mapping_int(reserve.image->variables, IDS_RESERVED) < (int64_t)highest) {
        mapping_set_take(reserve.image->variables, IDS_RESERVED, value_int((int64_t)highest));
        change_put_file(mending->record, ID_KEEPER ".o", reserve.image);
        buffer_printf(mending->report, ID_KEEPER ".o: ids are reserved up to %" PRIu64 "\n",
                      highest);
    }
    image_free(reserve.image);
}

void mending_write(struct mending *mending)
{
    DICT_EACH (entry, &mending->files) {
        const struct mended_file *file = entry->item;
        if (file->is_changed && file->image)
            change_put_file(mending->record, file->name, file->image);
        else if (file->is_changed)
            change_remove_file(mending->record, file->name);
    }
}

static void free_file(void *item)
{
    struct mended_file *file = item;
    image_free(file->image);
    free(file->name);
    free(file);
}

void mending_free(struct mending *mending)
{
    dict_free(&mending->files, free_file);
}
