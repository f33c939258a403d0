#include "books/mending.h"

#include "store/change.h"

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

bool mending_load(struct mending *mending, struct error *error)
{
    struct names names = {0};
    bool fine = archive_list(mending->archive, "players", &names, error) &&
                archive_list(mending->archive, "rooms", &names, error);
    for (size_t i = 0; fine && i < names.count; i++)
        fine = load_file(mending, names.items[i], error);
    names_free(&names);
    return fine;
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
