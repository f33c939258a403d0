#include "made_up.h"

#include "random_value.h"
#include "store/change.h"
#include "store/entry.h"

enum { RECORDS = 30 };

static const char *const object_files[] = {"daemons/raffle.o", "players/ann.o", "players/bob.o",
                                           "prizes/1.o"};
enum { FILES = COUNT_OF(object_files) };

/* The game as it should be, kept without the store's own replay. */
struct model {
    struct image *images[FILES];
    struct buffer texts, entries;
    struct value balances;
    uint64_t last_id;
    struct stream dice;
};

static struct image *random_image(struct model *model)
{
    struct value variables = mapping_new();
    mapping_set_take(variables, "born", random_value(&model->dice, 2));
    return image_new_take(++model->last_id, "std/thing", variables);
}

static void set_key(struct model *model, struct buffer *body, const char *file, struct image *image)
{
    static const char *const holders[] = {"ann", "bob", "cy"};
    const char *keys[] = {"tickets", holders[roll(&model->dice, COUNT_OF(holders))]};
    struct value value = roll(&model->dice, 4) ? random_value(&model->dice, 1) : NIL;
    change_set(body, file, image->id, keys, COUNT_OF(keys), value);
    if (mapping_get(image->variables, keys[0]).type == VALUE_NIL)
        mapping_set_take(image->variables, keys[0], mapping_new());
    mapping_set_take(mapping_get(image->variables, keys[0]), keys[1], value);
}

static void add_change(struct model *model, struct record *record)
{
    size_t which = roll(&model->dice, FILES), kind = roll(&model->dice, 12);
    const char *file = object_files[which];
    struct image *root = model->images[which];
    struct image *item = root ? TAILQ_FIRST(&root->contents) : NULL;
    if (!root || kind == 0) {
        image_free(root);
        model->images[which] = random_image(model);
        change_put_file(&record->body, file, model->images[which]);
        record->whole_files = true;
    } else if (kind == 1) {
        image_free(root);
        model->images[which] = NULL;
        change_remove_file(&record->body, file);
        record->whole_files = true;
    } else if (kind <= 4) {
        struct image *parent = item && kind == 4 ? item : root, *child = random_image(model);
        change_add_object(&record->body, file, parent->id, child);
        image_add_take(parent, child);
    } else if (kind <= 6 && item) {
        change_remove_object(&record->body, file, item->id);
        image_free(item);
    } else {
        set_key(model, &record->body, file, item && kind == 7 ? item : root);
    }
}

/* A file holds its own name, and the names sort in the order of writing. */
static void add_text(struct arena *arena, struct model *model, struct record *record, size_t number)
{
    const char *file = arena_format(arena, "draws/weekly/%03zu", number);
    change_put_text(&record->body, file, (struct bytes){file, strlen(file)});
    buffer_add_text(&model->texts, file);
    record->whole_files = true;
}

static void add_note(struct model *model, struct record *record, size_t sequence)
{
    struct note note = {0, roll(&model->dice, 2) ? "ann" : "bob", "gold",
                        (int64_t)roll(&model->dice, 99) - 49, "luck"};
    change_note(&record->body, &note);
    describe_entry(&model->entries, sequence, note.who, note.amount);
    balances_add(model->balances, note.who, note.what, note.amount);
}

struct history *made_up_history(struct arena *arena, const char *label)
{
    struct seed seed = counting_seed();
    struct model model = {.dice = stream_start(&seed, label), .balances = mapping_new()};
    struct history *history = alloc(sizeof *history);
    history->count = RECORDS;
    describe_balances(&history->states[0], 0, 0);
    for (size_t i = 0; i < RECORDS; i++) {
        struct record *record = &history->records[i];
        for (size_t left = 1 + roll(&model.dice, 3); left; left--)
            add_change(&model, record);
        for (size_t left = roll(&model.dice, 3); left; left--)
            add_note(&model, record, i + 1);
        if (i % 11 == 5)
            add_text(arena, &model, record, i);
        record->checkpoints = i % 9 == 8;
        record->ends_group = record->checkpoints || roll(&model.dice, 3);
        struct buffer *state = &history->states[i + 1];
        for (size_t file = 0; file < FILES; file++)
            describe_image(state, object_files[file], model.images[file]);
        buffer_add_text(state, buffer_text(&model.texts));
        buffer_add_text(state, buffer_text(&model.entries));
        describe_balances(state, balances_get(model.balances, "ann", "gold"),
                          balances_get(model.balances, "bob", "gold"));
    }
    for (size_t file = 0; file < FILES; file++)
        image_free(model.images[file]);
    buffer_free(&model.texts);
    buffer_free(&model.entries);
    value_release(model.balances);
    return history;
}
