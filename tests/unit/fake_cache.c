#include "fake_cache.h"

#include <stdlib.h>
#include <string.h>

char *fake_folder_of(const char *name)
{
    const char *slash = strrchr(name, '/');
    return slash ? alloc_format("%.*s", (int)(slash - name), name) : alloc_text(".");
}

bool fake_exists(const struct dict *names, const char *name)
{
    return strcmp(name, ".") == 0 || dict_get(names, name);
}

bool fake_has_folder(const struct dict *names, const char *name)
{
    char *folder = fake_folder_of(name);
    bool found =
        fake_exists(names, folder) && (strcmp(folder, ".") == 0 || fake_has_folder(names, folder));
    free(folder);
    return found;
}

void fake_copy_bytes(struct buffer *to, const struct buffer *from)
{
    buffer_cut(to, 0);
    buffer_add(to, buffer_text(from), from->length);
}

void fake_link_apply(const struct fake_link *link, struct dict *names)
{
    if (link->old_name)
        dict_set(names, link->old_name, NULL);
    if (link->name)
        dict_set(names, link->name, link->file);
}

void fake_link_free(struct fake_link *link)
{
    free(link->name);
    free(link->old_name);
}

/* How many of its first bytes are on the disk already. */
size_t fake_safe_length(const struct fake_file *file)
{
    size_t same = 0;
    while (same < file->bytes.length && same < file->synced.length &&
           file->bytes.data[same] == file->synced.data[same])
        same++;
    return same;
}

void fake_write_back(struct fake_file *file)
{
    fake_copy_bytes(&file->synced, &file->bytes);
    for (size_t at = file->lost_from; at < file->lost_to && at < file->synced.length; at++)
        file->synced.data[at] = 0;
}

static size_t between(struct stream *dice, size_t low, size_t high)
{
    return (size_t)stream_between(dice, (int64_t)low, (int64_t)high);
}

/* The new bytes may be lost, whole or cut short, and their blocks arrive in any order. One that
 * never arrived holds zeros, or stale bytes: the file's own from before, and beyond those, junk. */
static void tear(struct fake_file *file, struct stream *dice)
{
    struct buffer *bytes = &file->bytes, *synced = &file->synced;
    size_t same = fake_safe_length(file);
    if ((same == bytes->length && same == synced->length) || !stream_below(dice, 4))
        return;
    if (stream_below(dice, 2))
        buffer_cut(bytes, between(dice, same, bytes->length));
    size_t block = (size_t)8 << between(dice, 0, 6);
    for (size_t at = stream_below(dice, 3) ? same : bytes->length; at < bytes->length;) {
        size_t end = (at / block + 1) * block, fate = between(dice, 0, 3);
        for (; at < end && at < bytes->length; at++)
            if (fate == 0)
                bytes->data[at] = 0;
            else if (fate == 1)
                bytes->data[at] = at < synced->length ? synced->data[at] : (char)(at * 37);
    }
    fake_write_back(file);
}

void fake_disk_restart(struct fake_disk *self, enum loss loss, struct stream *dice)
{
    self->operations = self->fail_at = 0;
    if (loss == LOSE_NOTHING)
        return;
    for (size_t i = 0; i < self->file_count; i++) {
        if (loss == LOSE_SOME)
            tear(self->files[i], dice);
        fake_copy_bytes(&self->files[i]->bytes, &self->files[i]->synced);
        self->files[i]->lost_to = 0;
    }
    for (size_t i = 0; i < self->link_count; i++) {
        if (loss == LOSE_SOME && stream_below(dice, 2))
            fake_link_apply(&self->links[i], &self->synced_names);
        fake_link_free(&self->links[i]);
    }
    self->link_count = 0;
    dict_free(&self->names, NULL);
    DICT_EACH (entry, &self->synced_names) {
        if (fake_has_folder(&self->synced_names, entry->key))
            dict_set(&self->names, entry->key, entry->item);
        else
            dict_set(&self->synced_names, entry->key, NULL);
    }
}
